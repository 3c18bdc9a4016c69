#!/usr/bin/env node
import { enableCompileCache } from "node:module";

// The cache applies only to modules that are loaded after this call.
enableCompileCache();
const { main } = await import("@tallygram/cli");
process.exitCode = await main(process.argv);
