import { readConllu } from "@tallygram/core/internal";
import { count, openStore } from "@tallygram/ngram-store";
import { expect, test } from "vitest";
import { createTempDirectory } from "../../../test/support/files.ts";
import { buildConllu } from "../../../test/support/treebank.ts";
import { correctConllu, extractLabeledInstances, trainVerbTag, verbTag } from "../src/internal.ts";

const temp = createTempDirectory();

test.each([
  ["The troops stationed in Iraq are tired.", "stationed", "VBN"],
  ["The troops vacationed in Iraq.", "vacationed", "VBD"],
  ["The trophy won by the team is gold.", "won", "VBN"],
  ["The Bears won on Sunday.", "won", "VBD"],
])("tags the verb in: %s", async (text, verb, tag) => {
  expect((await verbTag(text)).instances).toMatchObject([{ offset: text.indexOf(verb), verb, tag }]);
});

test("the contextsum method picks the tag with the higher counts", async () => {
  const { instances } = await verbTag("The troops stationed in Iraq.", { method: "contextsum" });
  const [{ tag, evidence }] = instances;
  expect(tag).toBe("VBN");
  expect(evidence.afterNoun.VBN).toBeGreaterThan(evidence.afterNoun.VBD);
});

test.each(["", "She walked home.", "stationed"])("%j has no instances", async (text) => {
  expect(await verbTag(text)).toEqual({ instances: [] });
});

test("verbTag rejects invalid arguments", async () => {
  await expect(verbTag(["Dogs barked."])).rejects.toThrow("`text` must be a string");
  await expect(verbTag("", { method: "bigram" })).rejects.toThrow("`method` must be one of");
});

test("correctConllu changes only the wrong tag and its features", async () => {
  const buildText = (tag, feats) =>
    `# note\n${buildConllu(`The/DET/DT letter/NOUN/NN signed/VERB/${tag} by/ADP/IN him/PRON/PRP is/AUX/VBZ here/ADV/RB`)}`
      .replace(`${tag}\t_`, `${tag}\t${feats}`)
      .replaceAll("\n", "\r\n");
  const expected = buildText("VBN", "Tense=Past|VerbForm=Part");
  expect(await correctConllu(buildText("VBD", "Tense=Past|VerbForm=Fin"))).toEqual({
    text: expected,
    changed: 1,
  });
  expect(await correctConllu(expected)).toEqual({ text: expected, changed: 0 });
  await expect(correctConllu("1\ta\n", { name: "x", firstLine: 7 })).rejects.toThrow("x:7: ");
});

test("a model trained on a store's counts tags verbs after unseen nouns", async () => {
  const sentences = ["dog", "cat", "man", "boy", "girl", "cook"].flatMap((noun) => [
    `the/DET/DT ${noun}/NOUN/NN smiled/VERB/VBD today/NOUN/NN`,
    `the/DET/DT ${noun}/NOUN/NN stationed/VERB/VBN here/ADV/RB sleeps/VERB/VBZ`,
  ]);
  const treebank = buildConllu(...sentences);
  await count([temp.file(treebank, "verbs.conllu")], temp.path("store"), { tagged: true });
  const counts = await openStore(temp.path("store"));
  const examples = await extractLabeledInstances([...readConllu(treebank)]);
  expect(examples.map(({ isParticiple }) => isParticiple)).toEqual(
    sentences.map((text) => text.includes("VBN")),
  );
  const model = await trainVerbTag(examples, { counts, features: ["ngm"] });
  const { instances } = await verbTag("The pilot smiled today. The guard stationed here sleeps.", {
    model,
    counts,
  });
  await counts.close();
  expect(instances).toMatchObject([
    { tag: "VBD", evidence: { afterNoun: { VBN: 0, VBD: 0 }, afterAnyNoun: { VBN: 0, VBD: 6 } } },
    { tag: "VBN", evidence: { afterAnyNoun: { VBN: 6, VBD: 0 } } },
  ]);
});
