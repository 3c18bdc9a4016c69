// Usage: node call-library.js FEATURE INPUT_PATH DICTIONARY_PATH
// Calls a feature's library function on the lines of a file. It runs as a separate process, so that its start-up
// time and memory are measured in the same way as those of the command.

import { readFileSync } from "node:fs";
import { FEATURES } from "./features.ts";

const [name, inputPath, dictionaryPath] = process.argv.slice(2);
await FEATURES[name].callLibrary(readFileSync(inputPath, "utf8").split("\n").filter(Boolean), dictionaryPath);
