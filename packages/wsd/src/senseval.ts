import {
  normalizeNfc,
  STRING,
  throwError,
  throwParseError,
  validateOptions,
  validateValue,
} from "@tallygram/core/internal";
import { SaxesParser } from "saxes";
import type { Document, Target } from "./documents.ts";
import { predictSenses, type SenseChoice } from "./predict.ts";
import { type WsdXmlOptions, XML_OPTIONS } from "./spec.ts";
import { loadWordNet, type WordNet } from "./wordnet.ts";

/** The result of `wsdXml`. */
export interface SensevalAnswers {
  /** The id and predicted sense of each noun instance. */
  answers: (SenseChoice & { id: string })[];
  /** The ids of the noun instances that are not in WordNet. */
  unknown: string[];
}

type SensevalData = { documents: Document<Target & { id: string }>[]; unknown: string[] };

/** Parses the format of Raganato et al. (2017): `<text>` has `<sentence>`, which has `<wf>` and `<instance>`. */
function parseSenseval(xml: string, path: string, wordNet: WordNet): SensevalData {
  const { documents, unknown }: SensevalData = { documents: [], unknown: [] };
  const parser = new SaxesParser({ xmlns: false, position: false });
  let content = "";
  let hasInstance = false;
  parser.on("error", ({ message }) =>
    throwParseError(path, parser.line, `Column ${parser.column}: ${message}`),
  );
  parser.on("opentag", ({ name }) => {
    content = "";
    if (name === "text" || documents.length === 0) documents.push({ sentences: [], targets: [] });
    if (name === "sentence") documents[documents.length - 1].sentences.push([]);
  });
  for (const event of ["text", "cdata"] as const)
    parser.on(event, (chunk) => {
      content += chunk;
    });
  parser.on("closetag", ({ name, attributes: { id, lemma, pos } }) => {
    if (name !== "wf" && name !== "instance") return;
    const { sentences, targets } = documents[documents.length - 1];
    if (sentences.length === 0) parser.fail(`<${name}> must be inside a <sentence>.`);
    const sentenceIndex = sentences.length - 1;
    const tokenIndex = sentences[sentenceIndex].push(content.trim().replace(/\s+/g, " ")) - 1;
    if (name === "wf") return;
    if (!id || !pos) parser.fail("<instance> must have the attributes id and pos.");
    hasInstance = true;
    if (!/^n(?!um)/i.test(pos)) return;
    const form = (lemma ?? content.trim()).toLowerCase().replace(/\s+/g, "_");
    const noun = (lemma && wordNet.getNounByLemma(form)) || wordNet.findNoun(form);
    if (noun) targets.push({ id, sentenceIndex, tokenIndex, senses: noun.senses });
    else unknown.push(id);
  });
  parser.write(normalizeNfc(xml)).close();
  const hint = "Expected Senseval data in the format of Raganato et al. (2017).";
  if (!hasInstance) throwError(`The XML has no <instance> element. ${hint}`, "BAD_INPUT", { path });
  return { documents, unknown };
}

export async function wsdXml(xml: string, options: WsdXmlOptions = {}): Promise<SensevalAnswers> {
  validateValue("xml", xml, STRING);
  validateOptions(options, XML_OPTIONS);
  const { documents, unknown } = parseSenseval(xml, options.name ?? "XML", await loadWordNet());
  const choices = (await predictSenses(documents, options)).flat();
  const targets = documents.flatMap((document) => document.targets);
  return { answers: targets.map(({ id }, index) => ({ id, ...choices[index] })), unknown };
}
