// A small data directory with the layout of docs/data.md, and stubs of the peers' programs.

import { chmodSync } from "node:fs";
import { join } from "node:path";
import { parse, toConllu } from "@tallygram/syntax";
import { COREFERENCE_DOCUMENT, createDataDirectory } from "../../../tools/datasets/test/data-directory.ts";
import { readAddresses } from "../src/data/sample.ts";

const formatRows = (...rows) => rows.map((row) => `${row.replaceAll(" ", "\t")}\n`).join("");

/** Every foreign word is an English word of `text` followed by "o". Similar English words become false friends. */
function createCognateFiles(text) {
  const words = [...new Set(text.match(/\b[a-z]{7,}\b/g))].sort().slice(0, 190);
  const dictionary = formatRows(...words.map((word) => `${word}o ${word}`));
  const files = {
    "cognates/alignments/xlwa-en-es.tsv": formatRows(`${words[0]} ${words[0]}o 0-0`),
    "cognates/labelled/languagetool-false-friends.tsv": formatRows(
      "lang foreign english",
      `es ${words[0]}o ${words[0]}`,
      `es ${words[0]}o ${words[1]}`,
    ),
  };
  for (const language of ["fr", "es", "de", "el", "ja", "ru"])
    files[`cognates/dictionaries/muse-${language}-en.tsv.xz`] = dictionary;
  // A bitext pair needs 10 occurrences and a PMI of 7.5 bits, which takes more than 181 words.
  for (const name of ["europarl-fr-en", "tatoeba-es-en", "tatoeba-de-en"])
    files[`cognates/bitext/${name}.tsv.xz`] = dictionary.repeat(10);
  return files;
}

function createRatingFiles() {
  const objects = ["eat food 9", "eat law 1", "pass law 8", "drink idea 0"];
  const groups = ["verb-object seen", "verb-object unseen", "adjective-noun seen", "adjective-noun unseen"];
  const kellerLapata = groups.flatMap((group) =>
    objects.map((row) => `${group} ${row.replace(/\d$/, "27 $&")}`),
  );
  return {
    "english/holmes/test.tsv": formatRows("verb plausible implausible", "eat food law", "pass law soup"),
    "english/keller-lapata/test.tsv": formatRows("relation bnc w1 w2 subjects mean", ...kellerLapata),
    "english/sp-10k/dobj.tsv": formatRows("head dependent rating", ...objects),
    "english/sp-10k/nsubj.tsv": formatRows("head dependent rating", ...objects),
    "english/sp-10k/amod.tsv": formatRows(
      "head dependent rating",
      "food hot 9",
      "law hot 1",
      "law federal 8",
    ),
  };
}

/** Each test set has two nouns: one whose gold sense is its only sense, and one that is not in WordNet. */
function createSenseFiles() {
  const formatInstance = (id, noun) => `<instance id="${id}" lemma="${noun}" pos="NOUN">${noun}</instance>`;
  const sentence = `<sentence id="s">\n${formatInstance("a", "aardvark")}\n${formatInstance("b", "zzzq")}\n</sentence>`;
  return Object.fromEntries(
    ["senseval2", "senseval3", "semeval2007"].flatMap((name) => [
      [`wsd/${name}.data.xml`, `<corpus>\n<text id="d">\n${sentence}\n</text>\n</corpus>\n`],
      [`wsd/${name}.gold.key.txt`, "a aardvark%1:05:00::\nb zzzq%1:05:00::\n"],
    ]),
  );
}

/** Returns the contents of a data directory. Its treebanks are the shipped parser's output. */
export async function createDataFiles() {
  const paragraphs = (await readAddresses(1900, 1902)).flat();
  const parseText = async (text) => (await parse(text)).map((sentence) => toConllu(sentence)).join("");
  const testTreebank = await parseText(paragraphs.slice(0, 2).join("\n\n"));
  // verb-tag needs two examples of each of its tags.
  const verbText = "The law passed by Congress failed. The men employed by the firm worked. The army won.";
  const triples = formatRows(
    "w1 w2 w3 label",
    "health care reform L",
    "income tax rate L",
    "plastic water bottle R",
  );
  const taggedWords = [...testTreebank.matchAll(/^\d+\t(\S+)\t\S+\t(\S+)|^$/gm)];
  return {
    "corpus/general/addresses.txt": `${paragraphs.slice(40, 130).join("\n")}\n`,
    "corpus/heldout/general.txt": `${paragraphs.slice(4, 24).join("\n\n")}\n`,
    "english/ewt/train.conllu.xz": await parseText([...paragraphs.slice(24, 26), verbText].join("\n\n")),
    "english/ewt/dev.conllu.xz": COREFERENCE_DOCUMENT,
    "english/ewt/test.conllu.xz": testTreebank,
    "english/gum/train.conllu.xz": COREFERENCE_DOCUMENT.repeat(2),
    "english/gum/dev.conllu.xz": COREFERENCE_DOCUMENT,
    "english/gum/test.conllu.xz": COREFERENCE_DOCUMENT,
    "english/genia/test.conllu.xz": testTreebank,
    "english/compounds-lauer/test.tsv": triples,
    "english/compounds-wsj/all.tsv.xz": triples,
    "english/webis-qsec-10/segmentations.txt.xz":
      "1\t[(9, 'a b')]\n2\t[(6, 'new york|hotels'), (4, 'new|york|hotels')]\n",
    "english/it-europarl/test.tsv.xz":
      "id\tlabel\tindex\ttokens\na\tnominal\t4\tWe read and signed it .\nb\tpleonastic\t0\tIt is clear that we agree .\n",
    "english/confusion-sets/after-the-deadline.txt": "then, than\n",
    "english/confusion-sets/golding-roth.tsv": "peace,piece\n",
    "english/birkbeck/holbrook-tagged.dat":
      "The second draft is much better <ERR targ=than> then </ERR> the first .\n",
    "write-improve/A.train.gold.m2":
      "S It depends of the weather .\nA 2 3|||R:PREP|||on|||REQUIRED|||-NONE-|||0\n",
    "multilingual/pos/en_test.tsv": taggedWords
      .map(([, word, tag]) => (word ? `${word}\t_\t${tag}\n` : "\n"))
      .join(""),
    "multilingual/raw/tr-news.txt": "Bu yaz geldi. Bu kış geldi. Bir mektup yaz. Bir kitap oku.\n".repeat(3),
    "multilingual/turkish-morphology/trmor.test.txt":
      "<S>\nBu Det\nyaz Noun Verb\ngeldi Verb\n<S>\nBu Det\nkış Noun\ngeldi Verb\n",
    ...createCognateFiles(paragraphs.join(" ")),
    ...createRatingFiles(),
    ...createSenseFiles(),
  };
}

/** Shell scripts that print fixed measurements in the output format of each peer. */
const STUB_SCRIPTS = {
  lmplz: "cat",
  build_binary: 'cp "$2" "$3"',
  query: 'echo "Perplexity including OOVs: 123.5"',
  // Reports one second for each word of input.
  kenlm_benchmark:
    'if [ "$3" = -v ]; then cat; else echo "Excluding load, CPU: 0 Wall: $(wc -w | tr -d " ")"; fi',
  // Its "trie" is the first line of the unigram file, which is the number of words.
  build_trie: 'gzip -dc "$5/1-grams.sorted.gz" | sed -n 1p > "$7"',
  lookup_perf_test: 'echo "Mean per query: 2.5 [musec]"',
  python: 'echo "seconds 1.5 matches 42 rate 1000"',
  fastsubs: 'printf "word\\t<s> 0\\tthe 1000\\n"',
  // Gives every word and substitute the same vector.
  scode: `awk '{ print "0:" $1, 1, 1; print "1:" $2, 1, 1 }'`,
  // Writes a binary model with no weights, whose objective is C times the number of examples for a hinge loss.
  "liblinear-train":
    '[ "$2" = -1 ] && exit 1; printf "solver_type L2R_L1LOSS_SVC_DUAL\\nnr_class 2\\nlabel 1 -1\\nnr_feature 0\\nbias -1\\nw\\n" > "$6"',
  // Simulates an append that fails on a full disk and leaves the base store intact.
  unshare: 'shift 7; cp -r "$1" "$5"; printf "no space left on device\\nstatus 2\\n"',
};

/** `serve` answers every request with status 200. The other commands do nothing. */
const STUB_CLI = `
  if (process.argv[2] === "serve") {
    const server = require("node:http").createServer((request, response) => request.resume().on("end", () => response.end()));
    server.listen(0, "127.0.0.1", () => console.log("http://127.0.0.1:" + server.address().port));
  }`;

/** Returns a directory with the stub scripts, a stub of harper.js in `harper`, and a stub of the CLI in `cli.cjs`. */
export function createStubDirectory() {
  const directory = createDataDirectory({
    ...Object.fromEntries(
      Object.entries(STUB_SCRIPTS).map(([name, script]) => [name, `#!/bin/sh\n${script}\n`]),
    ),
    "cli.cjs": STUB_CLI,
    "harper/package.json": '{ "type": "module" }',
    "harper/dist/index.js": "export class LocalLinter { lint = () => [{ free() {} }]; }",
    "harper/dist/binary.js": "export const binary = {};",
  });
  for (const name of Object.keys(STUB_SCRIPTS)) chmodSync(join(directory, name), 0o755);
  return directory;
}
