import { loadOnFirstCall } from "@tallygram/core/internal";

export { decodeModel, encodeModel, readModel, sharedModel, type WsdModel, writeModel } from "./model.ts";
export type { SenseChoice } from "./predict.ts";
export { type Instance, wsd, wsdAll } from "./raw-text.ts";
export type { SensevalAnswers } from "./senseval.ts";
export type { WsdOptions, WsdXmlOptions } from "./spec.ts";

/**
 * Finds the sense of each noun instance in `xml`, which is Senseval data in the format of Raganato et al. (2017).
 * @throws {TallygramError} `BAD_INPUT`, with the line, if `xml` is malformed or has no instance; and as `wsd` does.
 */
export const wsdXml = loadOnFirstCall(async () => (await import("./senseval.ts")).wsdXml);
