// The items of a form that are pressed: buttons, toggles, menus and checks.

import { make, setAttribute, setText } from "../dom";
import {
  type Builder,
  type Context,
  type Control,
  has,
  makeIcon,
  respond,
  setIcon,
  targetOf,
} from "./control";
import { buildSwatch } from "./drawings";
import { setMarkup } from "./markup";
import { openMenu } from "./menu";

function press(context: Context, button: HTMLElement): void {
  if (context.item.kind !== "menu") respond(context, { kind: "given" });
  else openMenu(context.program, context.program.ask("menu", targetOf(context)) ?? [], button);
}

function showState(button: HTMLElement, context: Context): void {
  const { item } = context;
  const isOn = String(has(item, "on"));
  const folds = item.icon?.startsWith("pan-") ?? false;
  setAttribute(button, "aria-pressed", item.kind === "toggle" && !folds ? isOn : undefined);
  setAttribute(button, "aria-expanded", folds ? isOn : undefined);
  const inList = [item.text, item.typed ?? item.tip].filter(Boolean).join(": ");
  setAttribute(
    button,
    "aria-label",
    context.isInList ? inList : has(item, "hides-text") ? item.text : undefined,
  );
}

export const buildButton: Builder = (context): Control => {
  const button = make("button");
  const icon = context.item.icon === undefined ? undefined : button.appendChild(makeIcon());
  const swatch = context.item.swatch && buildSwatch(context);
  const label = make("span", "label");
  const note = make("span", "faint button-note");
  label.dir = "auto";
  button.append(...(swatch ? [swatch.element] : []), make("span", "button-words", label, note));
  if (context.item.kind === "menu") button.ariaHasPopup = "menu";
  button.addEventListener("click", () => {
    press(context, button);
  });
  return {
    element: button,
    show(): void {
      const { item } = context;
      const text = context.isInList ? item.typed : item.text;
      (has(item, "markup") ? setMarkup : setText)(
        label,
        has(item, "hides-text") ? "" : (text ?? ""),
      );
      setText(note, context.isInList ? "" : (item.note ?? ""));
      button.disabled = has(item, "disabled");
      showState(button, context);
      if (icon) setIcon(icon, item.icon);
      swatch?.show();
    },
    remove: () => swatch?.remove?.(),
  };
};

export const buildCheck: Builder = (context) => {
  const input = Object.assign(make("input"), { type: "checkbox" });
  if (context.isInList) input.role = "switch";
  input.addEventListener("change", () => {
    respond(context, { kind: "given", number: Number(input.checked) });
  });
  return {
    element: context.isInList ? input : make("label", "", input, context.item.text ?? ""),
    show(): void {
      input.checked = has(context.item, "on");
      input.disabled = has(context.item, "disabled");
    },
  };
};
