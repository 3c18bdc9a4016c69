import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { tokenize } from "@tallygram/core";
import { readText } from "@tallygram/io";

/** Indexed by sentence, token and column. Column 0 is the word. */
export type TokenRows = string[][][];

/** The name of each language's sentence-aligned corpus with English. */
export const BITEXT_NAMES: Record<string, string> = {
  fr: "europarl-fr-en",
  es: "tatoeba-es-en",
  de: "tatoeba-de-en",
};

/** Returns the path of the bitext of `language`, a key of {@link BITEXT_NAMES}. */
export const getBitextPath = (dataDirectory: string, language: string): string =>
  join(dataDirectory, "cognates", "bitext", `${BITEXT_NAMES[language]}.tsv.xz`);

/** Returns the words of each sentence. */
export const getWordColumn = (sentences: TokenRows): string[][] =>
  sentences.map((sentence) => sentence.map(([word]) => word));

/** Tokenizes `text` into sentences of token strings. */
export const splitSentences = (text: string): string[][] =>
  tokenize(text).map((tokens) => tokens.map((token) => token.text));

/** Lists the files of `multilingual/<subdirectory>` in name order. `name` has no extension. */
export async function listMultilingualFiles(
  dataDirectory: string,
  subdirectory: string,
): Promise<{ name: string; path: string }[]> {
  const directory = join(dataDirectory, "multilingual", subdirectory);
  const fileNames = (await readdir(directory)).sort();
  return fileNames.map((file) => ({ name: file.replace(/\.(tsv|txt).*/, ""), path: join(directory, file) }));
}

/** Reads and tokenizes the unannotated text of `language`. Returns `undefined` if there is none. */
export async function readRawSentences(
  dataDirectory: string,
  language: string,
): Promise<string[][] | undefined> {
  const files = await listMultilingualFiles(dataDirectory, "raw");
  const file = files.find(({ name }) => name.startsWith(`${language}-`));
  return file && splitSentences(await readText(file.path));
}

/** Reads the files of `multilingual/pos`, and concatenates those of each language. The keys are language codes. */
export async function readTaggedSentencesByLanguage(dataDirectory: string): Promise<Map<string, TokenRows>> {
  const sentencesByLanguage = new Map<string, TokenRows>();
  for (const { name, path } of await listMultilingualFiles(dataDirectory, "pos")) {
    const sentences = sentencesByLanguage.getOrInsert(name.split("_")[0], []);
    for (const block of (await readText(path)).trim().split("\n\n"))
      sentences.push(block.split("\n").map((line) => line.split("\t")));
  }
  return sentencesByLanguage;
}

const TRMOR_MARKUP = /^\ufeff?<\/?[A-Z]+>/;

/** Parses a TrMor file. A token's columns are its word, its correct analysis and its other candidate analyses. */
export function parseTrmor(content: string): TokenRows {
  return content.split(/^<S>.*$/m).map((sentence) => {
    const lines = sentence.split("\n").filter((line) => line.trim() !== "" && !TRMOR_MARKUP.test(line));
    return lines.map((line) => line.trim().split(/\s+/));
  });
}
