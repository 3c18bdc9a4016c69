// Schemas of arguments and options. They are JSON Schema objects, so a server can use them as they are, and the CLI
// builds its flags from them. A validation library would add 3 to 6 ms to the start of every command.
import type { CountIndex } from "./count-source.ts";
import { throwError } from "./errors.ts";

/** A JSON Schema for values of type `Value`. */
export interface Schema<Value = unknown> {
  /** Absent for a value that JSON cannot represent, which has `instance` instead. */
  readonly type?: "boolean" | "integer" | "number" | "string" | "array";
  readonly description?: string;
  readonly default?: Value;
  readonly enum?: readonly Value[];
  readonly minimum?: number;
  readonly exclusiveMinimum?: number;
  readonly maximum?: number;
  readonly maxLength?: number;
  readonly items?: Schema;
  readonly maxItems?: number;
  /** The name of the expected type, for error messages, and a predicate for its values. */
  readonly instance?: { readonly name: string; test(value: unknown): boolean };
}

/** The schema of each option of a function, by name. */
export type OptionSchemas = Readonly<Record<string, Schema>>;

/** The type of the options object that `Schemas` describes. */
export type InferOptions<Schemas extends OptionSchemas> = {
  -readonly [Name in keyof Schemas]?: Schemas[Name] extends Schema<infer Value> ? Value : never;
};

/** A schema's keywords, other than the ones that its constructor sets. */
type Keywords<Value> = Omit<Schema<Value>, "type" | "description" | "enum" | "items" | "instance">;

const createConstructor =
  <Value>(type: Schema["type"]) =>
  <const Extra extends Keywords<Value>>(description?: string, keywords?: Extra) =>
    ({ type, description, ...keywords }) as Schema<Value> & Extra;

/** Constructors of schemas. `description` is the help text of the corresponding CLI flag and HTTP field. */
export const schema = {
  boolean: createConstructor<boolean>("boolean"),
  integer: createConstructor<number>("integer"),
  number: createConstructor<number>("number"),
  string: createConstructor<string>("string"),

  enum: <const Value extends string, const Extra extends Keywords<Value>>(
    values: readonly Value[],
    description?: string,
    keywords?: Extra,
  ) => ({ type: "string", enum: values, description, ...keywords }) as Schema<Value> & Extra,

  array: <Item>(items: Schema<Item>, description?: string, keywords?: Keywords<readonly Item[]>) =>
    ({ type: "array", items, description, ...keywords }) as Schema<readonly Item[]>,

  /** Any value that passes `test`. `name` completes the sentence "The option must be ...". */
  custom: <Value>(name: string, test: (value: unknown) => boolean): Schema<Value> => ({
    instance: { name, test },
  }),

  /** An object that has the property `key`. */
  object: <Value>(name: string, key: keyof Value): Schema<Value> =>
    schema.custom(name, (value) => typeof value === "object" && value !== null && key in value),

  callback: <Callback>(): Schema<Callback> =>
    schema.custom("a function", (value) => typeof value === "function"),

  /** A model, or the path of its file. `resolveModel` checks the task. */
  model: <Model>(): Schema<Model | string> =>
    schema.custom(
      "a model or the path of one",
      (value) => typeof value === "string" || value instanceof Object,
    ),
};

/** The `threads` option. */
export const THREADS: Schema<number> = schema.integer("the number of threads (default: one for each core)", {
  minimum: 1,
  maximum: 1024,
});
/** The `seed` option. */
export const SEED: Schema<number> = schema.integer("the random seed (default: 1)");
/** The `tokenized` option. */
export const TOKENIZED: Schema<boolean> = schema.boolean(
  "the text has one sentence per line, with spaces between tokens",
);
/** Any string. */
export const STRING: Schema<string> = schema.string();
/** Any array of strings. */
export const STRINGS: Schema<readonly string[]> = schema.array(STRING);
/** Tokenized sentences. */
export const SENTENCES: Schema<readonly (readonly string[])[]> = schema.array(STRINGS);
/** The `counts` option. Default: the embedded English counts. */
export const COUNTS: Schema<CountIndex> = schema.object("an open store or pack", "wordId");
/** The `onProgress` option, which receives the fraction of the work that is done. */
export const ON_PROGRESS: Schema<(progress: { fraction: number }) => void> = schema.callback();

function formatValue(value: unknown): string {
  if (typeof value === "string")
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}...` : value);
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "an array" : value instanceof Promise ? "a Promise" : "an object";
}

function formatExpectation({
  type,
  instance,
  enum: values,
  minimum,
  exclusiveMinimum,
  maximum,
}: Schema): string {
  if (instance) return instance.name;
  if (values) return `one of ${values.join(", ")}`;
  const bounds = Object.entries({ ">=": minimum, ">": exclusiveMinimum, "<=": maximum })
    .filter(([, bound]) => bound !== undefined)
    .map(([operator, bound]) => ` ${operator} ${bound}`);
  return `${type === "integer" || type === "array" ? "an" : "a"} ${type}${bounds.join(" and")}`;
}

/** Tests `value` against every keyword of `expected` other than `items` and the length limits. */
function hasExpectedType(value: unknown, expected: Schema): boolean {
  const { type } = expected;
  if (expected.enum) return expected.enum.includes(value);
  if (type === "string") return typeof value === "string";
  if (type === "boolean") return typeof value === "boolean";
  if (type === "array") return Array.isArray(value);
  if (type === undefined) return expected.instance?.test(value) ?? true;
  const { minimum = -Infinity, exclusiveMinimum = -Infinity, maximum = Infinity } = expected;
  const number = value as number;
  const isNumber = type === "integer" ? Number.isSafeInteger(number) : Number.isFinite(number);
  return isNumber && number >= minimum && number > exclusiveMinimum && number <= maximum;
}

/**
 * Validates the argument or option `name`. The message puts `name` in backticks, which the CLI maps to its flag.
 * @throws {TallygramError} `LIMIT_EXCEEDED` past `maxItems` or `maxLength`; `BAD_ARGUMENT` for any other mismatch.
 */
export function validateValue(name: string, value: unknown, expected: Schema): void {
  if (!hasExpectedType(value, expected))
    throwError(`\`${name}\` must be ${formatExpectation(expected)}; received ${formatValue(value)}.`);
  const { items, maxItems, maxLength = maxItems } = expected;
  const list = value as readonly unknown[];
  if (maxLength !== undefined && list.length > maxLength)
    throwError(`\`${name}\` has length ${list.length}; the maximum is ${maxLength}.`, "LIMIT_EXCEEDED");
  if (items === undefined) return;
  const isFlat = (items.items ?? items.maxItems ?? items.maxLength) === undefined;
  for (let index = 0; index < list.length; index++)
    if (!isFlat || !hasExpectedType(list[index], items))
      validateValue(`${name}[${index}]`, list[index], items);
}

/**
 * Validates an options object. An option that is `undefined` counts as absent.
 * @throws {TallygramError} `BAD_ARGUMENT` for an option that `schemas` lacks, and as {@link validateValue} does.
 */
export function validateOptions(options: object, schemas: OptionSchemas): void {
  if (typeof options !== "object" || options === null || Array.isArray(options))
    throwError(`\`options\` must be an object; received ${formatValue(options)}.`);
  for (const name in options) {
    const value = options[name as keyof object];
    if (value === undefined) continue;
    if (Object.hasOwn(schemas, name)) validateValue(name, value, schemas[name]);
    else throwError(`Unknown option \`${name}\`. The options are ${Object.keys(schemas).join(", ")}.`);
  }
}

/** Returns the properties of `values` that `schemas` names, to pass some of one function's options to another. */
export function pickOptions<Schemas extends OptionSchemas>(
  values: object,
  schemas: Schemas,
): InferOptions<Schemas> {
  const entries = Object.entries(values).filter(([name]) => Object.hasOwn(schemas, name));
  return Object.fromEntries(entries) as InferOptions<Schemas>;
}

/** @throws {TallygramError} `BAD_ARGUMENT` unless `value` is an integer from `minimum` to `maximum`. */
export function assertInteger(name: string, value: number, minimum: number, maximum?: number): void {
  validateValue(name, value, { type: "integer", minimum, maximum });
}

/** @throws {TallygramError} `BAD_ARGUMENT` unless `threads` matches {@link THREADS}. */
export function assertThreadCount(threads: number): void {
  validateValue("threads", threads, THREADS);
}
