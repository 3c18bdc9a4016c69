import { readConllu } from "@tallygram/core/internal";
import { expect, test } from "vitest";
import { buildConllu, generateTreebank } from "../../../test/support/treebank.ts";
import { decodeModel, encodeModel, evaluate, sharedModel, toConllu, trainSyntax } from "../src/index.ts";
import { Splitter } from "../src/splitter.ts";
import { learnLemmas } from "../src/train/lemmas.ts";
import { learnSplitRules } from "../src/train/split-rules.ts";

const parseTreebank = (text) => [...readConllu(text)];
const createTreebank = (seed, sentences) => parseTreebank(generateTreebank({ seed, sentences }));

test("learns a grammar deterministically, and the model round-trips through its file format", async () => {
  const trainOnce = async () => encodeModel(await trainSyntax(createTreebank(1, 300), { epochs: 6 }));
  const bytes = await trainOnce();
  expect(Buffer.compare(bytes, await trainOnce())).toBe(0);
  const accuracy = evaluate(await decodeModel(bytes), createTreebank(2, 100));
  for (const metric of ["upos", "xpos", "lemma", "las"]) expect(accuracy[metric]).toBeGreaterThan(0.97);
});

test("a treebank without trees trains a tagger, which splits its multiword tokens", async () => {
  const conllu = buildConllu(
    "il/PRON/_/_/_/_ va/VERB/_/_/_/_ à/ADP/_/_/_/_ le/DET/_/_/_/_ port/NOUN/_/_/_/_",
  ).replace("3\tà", "3-4\tau\t_\t_\t_\t_\t_\t_\t_\t_\n3\tà");
  const model = await trainSyntax(parseTreebank(conllu.repeat(200)), { epochs: 5 });
  const [sentence] = model.sentences("il va au port");
  expect(toConllu(sentence)).toBe(`# sent_id = 1\n# text = il va au port\n${conllu}`);
  expect(model.splitter.expandMultiword("Au")).toEqual(["À", "le"]);
});

test("evaluate ignores relation subtypes and unannotated columns", async () => {
  // The model is right about everything except the deliberately wrong XPOS of "bark" and relation of ".".
  const treebank = parseTreebank(buildConllu("Dogs/_/NNS/2/nsubj:pass/dog bark/_/XX/0/root ./_/./2/dep"));
  const accuracy = evaluate(await sharedModel(), treebank);
  expect(accuracy).toEqual({ words: 3, upos: undefined, xpos: 2 / 3, lemma: 1, uas: 1, las: 2 / 3 });
});

test("learns clitics, and the prefixes whose hyphen does not split", () => {
  // A form that ends in "+" has no space after it.
  const forms = "l'+ eau do+ n't well+ -+ known long+ -+ term full+ -+ time anti-war anti-tax".split(" ");
  const rows = forms.map((form, index) =>
    [index + 1, form.replace("+", ""), ..."_______", form.endsWith("+") ? "SpaceAfter=No" : "_"].join("\t"),
  );
  const rules = learnSplitRules(parseTreebank(`${rows.join("\n")}\n\n`.repeat(3)));
  expect(rules).toEqual({
    tokens: [],
    endings: ["n't"],
    openings: ["l'"],
    splitsHyphens: true,
    prefixes: ["anti"],
  });
  const splitter = new Splitter(rules);
  expect(splitter.splitToken("L’anti-hero-worship")).toEqual(["L’", "anti-hero", "-", "worship"]);
  expect(splitter.expandMultiword("isn’t")).toEqual(["is", "n’t"]);
});

test("learns each form's most frequent lemma, ignoring rare typos", () => {
  const tag = { upos: "NOUN", xpos: "NNS" };
  const words = [
    { ...tag, form: "axes", lemma: "axe" },
    { ...tag, form: "Axes", lemma: "axis" },
    { ...tag, form: "axes", lemma: "axis" },
    { ...tag, form: "sheep", lemma: "sheep" },
    { ...tag, form: "dgos", lemma: "dog", feats: "Typo=Yes" },
  ];
  expect(learnLemmas(words, [tag])).toEqual([{ keepsCase: false, words: "axes\taxis\nsheep" }]);
});

test("rejects an unusable treebank and invalid options", async () => {
  await expect(trainSyntax([])).rejects.toThrow("no sentences");
  await expect(trainSyntax(parseTreebank(buildConllu("a/_/_ b/_/_")))).rejects.toThrow(
    "no tags and no trees",
  );
  const sentences = Array.from({ length: 501 }, (_, index) => `a/X/X/0/root b/X/X/1/relation${index}`);
  await expect(trainSyntax(parseTreebank(buildConllu(...sentences)))).rejects.toThrow(
    "501 relations; the maximum is 500",
  );
  await expect(trainSyntax("train.conllu")).rejects.toThrow("`treebank` must be an array");
  await expect(trainSyntax([], { epochs: 0 })).rejects.toThrow("`epochs` must be an integer >= 1");
});
