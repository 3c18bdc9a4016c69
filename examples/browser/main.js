import { openPack } from "@tallygram/ngram-index";
import { adviceOf, proofread } from "@tallygram/proofread";
import { decodeModel } from "@tallygram/word-choice";

const fetchBytes = async (url) => new Uint8Array(await (await fetch(url)).arrayBuffer());
const [counts, model] = await Promise.all([
  fetchBytes("english.pack").then(openPack),
  fetchBytes("english.model").then(decodeModel),
]);
const editor = document.querySelector("textarea");

async function renderFindings() {
  // The adjective-order rule reads its models from files, so it cannot run in a browser.
  const findings = await proofread(editor.value, { counts, model, disable: ["adjective-order"] });
  const items = findings.map((finding) =>
    Object.assign(document.createElement("li"), { textContent: adviceOf(finding) }),
  );
  document.querySelector("ul").replaceChildren(...items);
}

editor.addEventListener("input", renderFindings);
await renderFindings();
