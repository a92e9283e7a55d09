// The one menu that is open.

import { byId, make } from "../dom";
import type { Item } from "../messages";
import type { Program } from "../program";
import { has, makeIcon } from "./control";

const MARGIN = 6;

function getDialog(): HTMLDialogElement {
  return byId("menu") as HTMLDialogElement;
}

function makeEntry(program: Program, item: Item): HTMLElement {
  if (item.kind === "text")
    return Object.assign(make("div", "menu-heading faint", item.text ?? ""), { role: "separator" });
  const entry = make(
    "button",
    "",
    ...(item.icon === undefined ? [] : [makeIcon(item.icon)]),
    make("span", "label", item.text ?? ""),
  );
  entry.role = has(item, "on") ? "menuitemcheckbox" : "menuitem";
  entry.ariaChecked = has(item, "on") ? "true" : null;
  entry.disabled = has(item, "disabled");
  entry.title = item.tip ?? "";
  entry.addEventListener("click", () => {
    getDialog().close();
    program.ask("respond", { position: item.position, kind: "given" });
  });
  return entry;
}

/** Under a button, or over it if there is no room; or at a point of the window. */
export function openMenu(
  program: Program,
  items: readonly Item[],
  at: HTMLElement | DOMRect,
): void {
  const dialog = getDialog();
  const list = byId("menu-items");
  const anchor = at instanceof HTMLElement ? at.getBoundingClientRect() : at;
  // A group that came out empty needs no line.
  const entries = items.filter(
    (item, i) =>
      item.kind !== "text" ||
      (items[i + 1]?.kind === "button" && (i > 0 || item.text !== undefined)),
  );
  if (entries.length === 0) return;
  list.replaceChildren(...entries.map((item) => makeEntry(program, item)));
  dialog.showModal();
  const { offsetWidth: width, offsetHeight: height } = dialog;
  const top = anchor.bottom + height + MARGIN > innerHeight ? anchor.top - height : anchor.bottom;
  dialog.style.left = `${String(Math.max(MARGIN, Math.min(anchor.left, innerWidth - width - MARGIN)))}px`;
  dialog.style.top = `${String(Math.max(MARGIN, Math.min(top, innerHeight - height - MARGIN)))}px`;
}

function moveFocus(event: KeyboardEvent): void {
  const entries = [...getDialog().querySelectorAll<HTMLElement>("button:enabled")];
  const current = entries.findIndex((entry) => entry === document.activeElement);
  const next = {
    ArrowDown: (current + 1) % entries.length,
    ArrowUp: Math.max(current, 0) - 1,
    Home: 0,
    End: -1,
  }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  entries.at(next)?.focus();
}

export function watchMenus(program: Program): void {
  const dialog = getDialog();
  let wasPressed = false;
  dialog.addEventListener("keydown", moveFocus);
  // The finger that opened it by a long press has yet to lift, which is no click beside it.
  dialog.addEventListener("pointerdown", () => (wasPressed = true));
  dialog.addEventListener("close", () => (wasPressed = false));
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog && wasPressed) dialog.close();
  });
  dialog.addEventListener("contextmenu", (event) => {
    event.preventDefault();
  });
  program.listen({
    menu({ items, x, y }) {
      const map = byId("map").getBoundingClientRect();
      openMenu(program, items, new DOMRect(map.left + x, map.top + y));
    },
  });
}
