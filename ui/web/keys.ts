// Forwards the keyboard to the program, which knows what each key does; see ui/editor/shortcuts.h.

import { byId } from "./dom";
import type { Program } from "./program";

/** GDK's names, where they are not the browser's. */
const NAMES: Readonly<Record<string, string>> = {
  " ": "space",
  ArrowLeft: "Left",
  ArrowRight: "Right",
  ArrowUp: "Up",
  ArrowDown: "Down",
  PageUp: "Page_Up",
  PageDown: "Page_Down",
  Enter: "Return",
  Backspace: "BackSpace",
  ContextMenu: "Menu",
  ".": "period",
  ",": "comma",
  ">": "greater",
  "<": "less",
  "[": "bracketleft",
  "]": "bracketright",
  "+": "plus",
  "-": "minus",
  "=": "equal",
  "?": "question",
};

/** A keyboard of another script gives the Latin letter that is in that place. */
function nameKey(event: KeyboardEvent): string {
  if (/^\p{L}$/u.test(event.key))
    return (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
  return NAMES[event.key] ?? event.key;
}

function spellTrigger(event: KeyboardEvent): string {
  // Shift is how a sign is typed, and no modifier of it.
  const isSign = /^[^\p{L} ]$/u.test(event.key);
  return `${event.ctrlKey || event.metaKey ? "<Control>" : ""}${event.shiftKey && !isSign ? "<Shift>" : ""}${nameKey(event)}`;
}

/** Whether the focused control has its own use for the key. */
function isForControl(target: Element, event: KeyboardEvent): boolean {
  if (target.matches("select")) return true;
  if (target.matches("input[type=range]"))
    return !target.matches("[data-name=scrubber]") && /^(Arrow|Home|End|Page)/.test(event.key);
  // After a click, Space still plays.
  return event.key === " " && target.matches("button:focus-visible, input:focus-visible");
}

function isField(target: EventTarget | null): boolean {
  return (
    target instanceof Element &&
    target.matches("textarea, input:not([type=range], [type=checkbox])")
  );
}

function onDialogKey(dialog: Element, target: Element, event: KeyboardEvent): void {
  const accepts =
    event.key === "Enter" &&
    !event.isComposing &&
    (event.ctrlKey || event.metaKey || target.matches("input"));
  if (!accepts) return;
  event.preventDefault();
  if (target instanceof HTMLInputElement) target.dispatchEvent(new Event("change"));
  dialog.querySelector<HTMLElement>('[data-name="accept"]')?.click();
}

function onKeyDown(program: Program, event: KeyboardEvent): void {
  const target = event.target instanceof Element ? event.target : document.body;
  const dialog = target.closest("dialog") ?? document.querySelector("dialog[open]");
  if (dialog) onDialogKey(dialog, target, event);
  if (dialog || event.altKey || event.isComposing || isForControl(target, event)) return;
  const trigger = spellTrigger(event);
  // A field has an undo of its own. What else is asked for must see what has been typed.
  if (isField(target) && /^<Control>(<Shift>)?[zy]$/.test(trigger)) return;
  if (isField(target) && /^<Control>(s|Return)$/.test(trigger))
    target.dispatchEvent(new Event("change"));
  if (trigger === "<Control>c" && getSelection()?.isCollapsed === false) return;
  const focus = isField(target)
    ? "field"
    : target === byId("map") || target === document.body
      ? "canvas"
      : "other";
  if (program.ask("key", { trigger, down: true, focus })) event.preventDefault();
}

/** On a screen without keys, for the Play view. */
function watchPad(program: Program): void {
  for (const button of byId("pad").querySelectorAll("button")) {
    const send =
      (down: boolean) =>
      (event: Event): void => {
        event.preventDefault();
        program.ask("key", { trigger: button.value, down, focus: "canvas" });
      };
    button.addEventListener("pointerdown", send(true));
    for (const type of ["pointerup", "pointerleave", "pointercancel"])
      button.addEventListener(type, send(false));
    button.addEventListener("contextmenu", (event) => {
      event.preventDefault();
    });
  }
}

export function watchKeys(program: Program): void {
  addEventListener("keydown", (event) => {
    onKeyDown(program, event);
  });
  addEventListener("keyup", (event) =>
    program.ask("key", { trigger: nameKey(event), down: false, focus: "other" }),
  );
  // The map shows that it has the keyboard only to someone who came by Tab.
  addEventListener("keyup", (event) =>
    document.body.classList.toggle("tabbing", event.key === "Tab"),
  );
  addEventListener("blur", () => program.ask("blur", {}));
  // A button that is clicked does not keep the keyboard, so that Space and Enter stay the map's.
  addEventListener("click", (event) => {
    if (event.detail > 0 && document.activeElement?.matches("button:not(dialog *)"))
      byId("map").focus({ preventScroll: true });
  });
  for (const id of ["dialog", "question"])
    byId(id).addEventListener("cancel", (event) => {
      event.preventDefault();
      byId(id).querySelector<HTMLElement>('[data-name="cancel"]')?.click();
    });
  watchPad(program);
}
