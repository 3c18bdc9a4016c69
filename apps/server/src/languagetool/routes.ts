import { createRequire } from "node:module";
import formbody from "@fastify/formbody";
import { throwError } from "@tallygram/core/internal";
import type { FastifyInstance, FastifyReply } from "fastify";
import type { RequestPool } from "../request-pool.ts";
import { MAX_TEXT_LENGTH } from "../spec.ts";
import { CHECK_PARAMETERS, type CheckParameters } from "./parameters.ts";

export const VERSION: string = createRequire(import.meta.url)("../../package.json").version;

const LANGUAGES = Object.entries({
  en: "English",
  "en-US": "English (US)",
  "en-GB": "English (GB)",
  "en-AU": "English (Australian)",
  "en-CA": "English (Canadian)",
  "en-NZ": "English (New Zealand)",
  "en-ZA": "English (South African)",
}).map(([longCode, name]) => ({ name, code: "en", longCode }));

/** Adds LanguageTool's API. A custom model may be for any language, so with one every language code is accepted. */
export async function addLanguageToolRoutes(
  app: FastifyInstance,
  pool: RequestPool,
  hasCustomModel: boolean,
): Promise<void> {
  async function checkText(parameters: CheckParameters, reply: FastifyReply): Promise<FastifyReply> {
    const { language, preferredVariants = "" } = parameters;
    const code = language === "auto" ? (/\ben-\w+/i.exec(preferredVariants)?.[0] ?? "en-US") : language;
    const variant = LANGUAGES.find(({ longCode }) => longCode.toLowerCase() === code.toLowerCase());
    if (!variant && !hasCustomModel && !/^en-/i.test(code))
      throwError("This server checks only English: `language` must be en, en-* or auto.");
    const metadata = { version: VERSION, name: variant?.name ?? code, code: variant?.longCode ?? code };
    return reply.type("application/json").send(await pool.run("languagetool", { ...parameters, metadata }));
  }
  const summary = "Check text with LanguageTool's protocol";
  const parameterSchema = { type: "object", required: ["language"], properties: CHECK_PARAMETERS };
  await app.register(formbody);
  app.post<{ Body: CheckParameters }>(
    "/v2/check",
    { schema: { summary, consumes: ["application/x-www-form-urlencoded"], body: parameterSchema } },
    ({ body }, reply) => checkText(body, reply),
  );
  app.get<{ Querystring: CheckParameters }>(
    "/v2/check",
    { schema: { summary, querystring: parameterSchema } },
    ({ query }, reply) => checkText(query, reply),
  );
  app.get("/v2/languages", { schema: { summary: "List the languages" } }, () => LANGUAGES);
  app.get("/v2/maxtextlength", { schema: { summary: "Get the text limit" } }, () => `${MAX_TEXT_LENGTH}`);
}
