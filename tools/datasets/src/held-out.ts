import { basename, join } from "node:path";
import { listInputs, readText } from "@tallygram/io";

/** The domains of the held-out text. Each is a file in `corpus/heldout`. */
export const DOMAINS = ["general", "fiction", "biomedical"] as const;
/** One of {@link DOMAINS}. */
export type Domain = (typeof DOMAINS)[number];
/** The first half of a domain's documents is for tuning, and the second for reported scores. */
export type Half = "tuning" | "reporting";

/**
 * Reads one half of the held-out documents of `domain`. Paragraphs are separated by blank lines.
 * @throws {TallygramError} `FILE_ACCESS` if `dataDirectory` has no file for `domain`.
 */
export async function readHeldOutDocuments(
  dataDirectory: string,
  domain: Domain,
  half: Half,
): Promise<string[]> {
  const directory = join(dataDirectory, "corpus", "heldout");
  const file = (await listInputs([directory])).find(({ path }) => basename(path).startsWith(`${domain}.txt`));
  const text = await readText(file?.path ?? join(directory, `${domain}.txt`));
  // The file has one paragraph per line, and a blank line between documents.
  const documents = text.trim().split(/\n\n+/);
  const middle = documents.length >> 1;
  const selected = half === "tuning" ? documents.slice(0, middle) : documents.slice(middle);
  return selected.map((document) => document.replaceAll("\n", "\n\n"));
}

/** Returns the result of {@link readHeldOutDocuments} as one text. */
export async function readHeldOutText(dataDirectory: string, domain: Domain, half: Half): Promise<string> {
  return `${(await readHeldOutDocuments(dataDirectory, domain, half)).join("\n\n")}\n`;
}

/** Counts the whitespace-separated words of `text`. */
export function countWords(text: string): number {
  return text.match(/\S+/g)?.length ?? 0;
}
