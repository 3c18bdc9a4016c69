import { setUpWorkspace } from "./setup.ts";

setUpWorkspace("build");
// npm runs scripts in the repository's root, but the user's paths are relative to the directory of the npm command.
process.chdir(process.env.INIT_CWD ?? ".");
await import(new URL("../../apps/cli/bin/tallygram.js", import.meta.url).href);
