import { type InferOptions, STRING } from "@tallygram/core/internal/schema";
import { MAX_TEXT_LENGTH } from "../spec.ts";

/** The parameters of LanguageTool's `/v2/check` that this server reads. It ignores the others. */
export const CHECK_PARAMETERS = {
  text: { ...STRING, maxLength: MAX_TEXT_LENGTH },
  language: STRING,
  data: STRING,
  motherTongue: STRING,
  preferredVariants: STRING,
  enabledRules: STRING,
  disabledRules: STRING,
  enabledCategories: STRING,
  disabledCategories: STRING,
  enabledOnly: STRING,
  level: STRING,
  mode: STRING,
};
export type CheckParameters = InferOptions<typeof CHECK_PARAMETERS> & { language: string };
