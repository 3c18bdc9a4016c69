import { execFileSync, spawnSync } from "node:child_process";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { serve } from "../apps/server/src/index.ts";
import { ROOT } from "./support/cli.ts";
import { createTempDirectory } from "./support/files.ts";

const executablePath = spawnSync("sh", ["-c", "command -v chromium || command -v google-chrome"], {
  encoding: "utf8",
}).stdout?.trim();
const temp = createTempDirectory();
const MARKUP = '<img src=x onerror="document.title=1">';

describe.skipIf(!executablePath)("in Chromium", () => {
  let browser: Awaited<ReturnType<typeof chromium.launch>>;
  let server: Awaited<ReturnType<typeof serve>>;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath });
    server = await serve({ port: 0, threads: 1 });
  });
  afterAll(async () => {
    await browser.close();
    await server.close();
  });

  test("a finding can be opened and fixed with the keyboard, and HTML in the text is escaped", async () => {
    const page = await browser.newPage();
    await page.goto(server.url);
    await page.fill(
      "#text",
      `${MARKUP}\n\n😀 It is much better then the first one.\n\n\`${MARKUP}\``.replace(/^</, "A <"),
    );
    for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
    await page.waitForSelector(".finding");
    for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
    expect(await page.locator("#details .bar").count()).toBeGreaterThan(1);
    expect(await page.textContent(".marked")).toContain(MARKUP);
    expect(await page.locator("img").count()).toBe(0);
    await page.keyboard.press("Enter");
    await page.getByText("Nothing found.").waitFor();
    expect(await page.inputValue("#text")).toContain("😀 It is much better than the first one.");
  });

  test("every form works in a 340-pixel viewport, without horizontal overflow", async () => {
    const page = await browser.newPage({ viewport: { width: 340, height: 700 } });
    await page.goto(server.url);
    const expectedTextById = {
      check: "then",
      lookup: "in all",
      order: "big old wooden",
      bracket: "water",
      cognates: "likely to be",
      substitutes: "would",
    };
    for (const [id, text] of Object.entries(expectedTextById)) {
      await page.click(`#${id} [type=submit]`);
      await page.locator(`#${id} [aria-live]`).getByText(text).first().waitFor();
    }
    expect(await page.locator("#bracket .unit .unit").textContent()).toBe("waterbottle");
    await page.fill("#query", `${MARKUP} a b c d e`);
    await page.press("#query", "Enter");
    await page.waitForSelector("#lookup .error");
    expect(await page.evaluate(() => [document.documentElement.scrollWidth, document.images.length])).toEqual(
      [340, 0],
    );
  });

  test("the browser example checks text with only static files", async () => {
    const directory = temp.path();
    execFileSync(process.execPath, [`${ROOT}examples/browser/bundle.js`, directory]);
    const page = await browser.newPage();
    // No server runs: every request is intercepted and fulfilled from the directory.
    await page.route("**/*", async (route) =>
      route.fulfill({ path: directory + new URL(route.request().url()).pathname }),
    );
    await page.goto("http://localhost/index.html");
    await page.getByText('"then" may be "than"').waitFor();
    await page.fill("textarea", "It depends of the weather.");
    expect(await page.getByText('"of" may be').textContent()).toContain('"on"');
  });
});
