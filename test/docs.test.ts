import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, runCli } from "./support/cli.ts";
import { extractExpectedOutput } from "./support/examples.ts";

const examples = readdirSync(`${ROOT}docs`)
  .filter((name) => name.endsWith(".md"))
  .flatMap((page) =>
    [...readFileSync(`${ROOT}docs/${page}`, "utf8").matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => ({
      page,
      code,
    })),
  );

test.each(examples)("the example in $page runs, and prints what its comments say", ({ code }) => {
  // Every package resolves from the CLI's directory.
  const result = spawnSync(process.execPath, ["--input-type=module"], {
    cwd: `${ROOT}apps/cli`,
    input: code,
    encoding: "utf8",
  });
  expect([result.stderr, result.stdout]).toEqual(["", extractExpectedOutput(code)]);
});

const PAGES = [
  "README.md",
  ...readdirSync(`${ROOT}docs`)
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const readPage = (page) => readFileSync(join(ROOT, page), "utf8");
const listAnchors = (page) =>
  Array.from(readPage(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each(PAGES)("every link in %s resolves", (page) => {
  const brokenLinks = [...readPage(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(
    ([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(join(ROOT, target)) || (anchor !== "" && !listAnchors(target).includes(anchor));
    },
  );
  expect(brokenLinks.map(([link]) => link)).toEqual([]);
});

test("the README's finding is the one that the command prints", () => {
  const [, expected] = /^```text\n(.*?)^```/ms.exec(readPage("README.md"));
  expect(runCli(["check", "examples/release-notes.md"], { cwd: ROOT }).stdout).toContain(expected);
});

test("docs/command-line.md lists every command", () => {
  const commands = Array.from(
    runCli(["--help"])
      .stdout.split("Commands:")[1]
      .matchAll(/^ {2}([a-z-]+)/gm),
    ([, name]) => name,
  );
  expect(commands.filter((name) => !readPage("docs/command-line.md").includes(`\`${name}`))).toEqual([
    "help",
  ]);
});
