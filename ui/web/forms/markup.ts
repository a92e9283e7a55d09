// The program's markup is Pango's. It becomes elements and text here, and never passes as HTML.

import { make } from "../dom";

const ENTITIES: Readonly<Record<string, string>> = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
};
const TAGS = ["b", "i", "s", "sub", "sup", "small"] as const;

function unescape(text: string): string {
  return text.replace(
    /&(#x?)?(\w+);/g,
    (whole: string, number: string | undefined, name: string) =>
      number
        ? String.fromCodePoint(parseInt(name, number === "#x" ? 16 : 10))
        : (ENTITIES[name] ?? whole),
  );
}

function open(name: string, attributes: string): HTMLElement {
  const element = make(TAGS.find((tag) => tag === name) ?? "span");
  for (const [, key, value = ""] of attributes.matchAll(/(\w+)=["']([^"']*)/g)) {
    if (key === "color" || key === "foreground") element.style.color = value;
    else if (key === "size") element.style.fontSize = value;
    else if (key === "alpha") element.style.opacity = value;
    else if (key === "weight") element.style.fontWeight = value;
    else if (key === "allow_breaks") element.style.whiteSpace = "nowrap";
  }
  return element;
}

const shown = new WeakMap<Element, string>();

export function setMarkup(element: HTMLElement, markup: string): void {
  if (shown.get(element) === markup) return;
  shown.set(element, markup);
  element.replaceChildren();
  let current = element;
  for (const [whole, closes, name, attributes = ""] of markup.matchAll(
    /<(\/?)(\w+)([^>]*)>|[^<]+/g,
  )) {
    if (name === undefined) current.append(unescape(whole));
    else if (!closes) current = current.appendChild(open(name, attributes));
    else if (current !== element) current = current.parentElement ?? element;
  }
}
