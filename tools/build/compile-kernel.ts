// Usage: compile-kernel.ts NAME[:shared]...
// Compiles assembly/NAME.ts of the current package into src/generated/NAME.ts. The module is embedded as base64, so
// it loads the same way in Node, a worker and any bundler. With :shared, it imports a memory that threads share.
import { mkdirSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const FLAGS = "-O3 --noAssert --runtime stub --enable simd --use abort= --outFile kernel.wasm".split(" ");
const SHARED_FLAGS = "--enable threads --importMemory --sharedMemory --maximumMemory 32768".split(" ");

mkdirSync("src/generated", { recursive: true });
for (const argument of process.argv.slice(2)) {
  const [name, variant] = argument.split(":");
  const flags = variant === "shared" ? [...FLAGS, ...SHARED_FLAGS] : FLAGS;
  const writeFile = (_path: string, bytes: Uint8Array | string): void => {
    const base64 = Buffer.from(bytes).toString("base64");
    writeFileSync(`src/generated/${name}.ts`, `export const wasm: string = "${base64}";\n`);
  };
  const { error } = await asc.main([`assembly/${name}.ts`, ...flags], { stderr: process.stderr, writeFile });
  if (error) process.exit(1);
}
