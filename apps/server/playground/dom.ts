export type Content = Node | string;

export function getElement<Element extends HTMLElement>(id: string): Element {
  return document.getElementById(id) as Element;
}

/** Creates an element. Strings in `children` become text nodes, so user input is never parsed as HTML. */
export function createElement<TagName extends keyof HTMLElementTagNameMap>(
  tagName: TagName,
  className: string,
  ...children: Content[]
): HTMLElementTagNameMap[TagName] {
  const element = document.createElement(tagName);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

export function createButton(className: string, label: string, onClick: () => void): HTMLElement {
  return Object.assign(createElement("button", className, label), { type: "button", onclick: onClick });
}

/** Creates a horizontal bar chart, scaled so that the largest absolute value has the full width. */
export function createBarChart(rows: [label: string, value: number, valueText?: string][]): HTMLElement {
  const maxValue = Math.max(...rows.map(([, value]) => Math.abs(value)), Number.MIN_VALUE);
  const cells = rows.flatMap(([label, value, valueText = value.toLocaleString("en")]) => {
    const bar = createElement("span", value < 0 ? "bar negative" : "bar");
    bar.style.width = `${(100 * Math.abs(value)) / maxValue}%`;
    return [
      createElement("span", "", label),
      createElement("span", "", bar),
      createElement("span", "value", valueText),
    ];
  });
  return createElement("div", "bars", ...cells);
}

export const formatPercent = (fraction: number): string => `${Math.round(100 * fraction)}%`;

/** Posts `body` to a JSON endpoint. Rejects with the server's message if the request fails. */
export async function callApi<Result>(endpoint: string, body: object): Promise<Result> {
  const response = await fetch(`api/${endpoint}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  const result = await response.json();
  if (!response.ok) throw new Error(result.error);
  return result;
}

/** On submit, shows the result of `render`, or its error, in the form's live region. Stale results are dropped. */
export function onSubmit(
  formId: string,
  render: (fields: Record<string, string>) => Promise<Content[]>,
): void {
  const form = getElement<HTMLFormElement>(formId);
  const output = form.querySelector("[aria-live]") as HTMLElement;
  let latestRequestId = 0;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const requestId = ++latestRequestId;
    output.replaceChildren("Working…");
    const fields = Object.fromEntries(new FormData(form)) as Record<string, string>;
    const content = await render(fields).catch((error: Error) => [
      createElement("p", "error", error.message),
    ]);
    if (requestId === latestRequestId) output.replaceChildren(...content);
  });
}
