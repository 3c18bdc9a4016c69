import { readFile } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import { trainCognates, translationsOf, writeModel } from "@tallygram/cognate-sim";
import { readBitext } from "@tallygram/cognate-sim/node/internal";
import type { WordPair } from "@tallygram/cognate-sim/spec";
import { getBitextPath } from "@tallygram/datasets";
import type { BuildContext } from "./build-context.ts";

// The files of Debian's packages dict-freedict-ell-eng and edict.
const FREEDICT_PATH = "/usr/share/dictd/freedict-ell-eng.dict.dz";
const EDICT_PATH = "/usr/share/edict/edict";

/** Pairs `headword` with each of `glosses` that is a single word once parenthesized notes are removed. */
function createPairs(headword: string, glosses: string[]): WordPair[] {
  const words = glosses.map((gloss) => gloss.replace(/\([^()]*\)/g, "").trim());
  return words.filter((word) => /^[a-z]+$/i.test(word)).map((word) => [headword, word]);
}

/** An entry is a headword with its pronunciation between slashes, then a line of English glosses for each sense. */
export function parseFreedict(text: string): WordPair[] {
  let headword = "";
  return text.split("\n").flatMap((line) => {
    const header = /^(\S.*?) (\/.*\/|<\w+>)/.exec(line);
    if (header) headword = /^\p{Script=Greek}+$/u.test(header[1]) ? header[1] : "";
    return header || !headword ? [] : createPairs(headword, line.replace(/^\d+\. | \d+\.$/g, "").split(","));
  });
}

/** An entry is a headword, its reading in brackets unless it is all kana, then glosses between slashes. */
export function parseEdict(text: string): WordPair[] {
  return text.split("\n").flatMap((line) => {
    const [, kana, glosses] = /^([ぁ-ゖァ-ヺー]+) \/(.*)/.exec(line) ?? [];
    return kana ? createPairs(kana, glosses.split("/")) : [];
  });
}

async function readTatoeba({ dataDirectory }: BuildContext, language: string): Promise<WordPair[]> {
  // Tatoeba's vocabulary is small, so rare words are retained.
  return translationsOf(await readBitext([getBitextPath(dataDirectory, language)]), { minCount: 1 });
}

export async function buildCognateModels(context: BuildContext): Promise<void> {
  const readers = {
    es: () => readTatoeba(context, "es"),
    de: () => readTatoeba(context, "de"),
    el: async () => parseFreedict(gunzipSync(await readFile(FREEDICT_PATH)).toString()),
    ja: async () => parseEdict(new TextDecoder("euc-jp").decode(await readFile(EDICT_PATH))),
  };
  for (const [language, readPairs] of Object.entries(readers)) {
    const { model, ...statistics } = await trainCognates(await readPairs());
    console.log(language, statistics);
    await context.writeOutput(`cognate-sim/models/${language}.model`, writeModel, model, 1e6);
  }
}
