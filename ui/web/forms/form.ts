// Shows the program's forms; see ui/editor/forms/form.h.

import { byId, focusQuietly, make, setAttribute, setText } from "../dom";
import type { Item, ItemKind } from "../messages";
import type { Program } from "../program";
import { buildButton, buildCheck } from "./buttons";
import { type Builder, type Context, type Control, has, makeIcon, setIcon } from "./control";
import { buildDrawing, buildSwatch } from "./drawings";
import { buildChoice, buildEntry, buildNumber, buildSlider } from "./fields";
import { setMarkup } from "./markup";
import { buildTable } from "./table";

interface Child {
  readonly context: Context;
  readonly control: Control;
  /** The control's element or, in a list, the row around it. */
  readonly outer: HTMLElement;
  hadFocus: boolean;
}

const buildText: Builder = (context) => {
  const element = make("div");
  element.dir = "auto";
  if (context.item.lines) element.style.setProperty("--lines", String(context.item.lines));
  if (/\btitle-\d/.test(context.item.style ?? "")) element.role = "heading";
  // What a step is answered with must be heard, wherever the keyboard is.
  if (/^(lesson-(text|remark)|quiz-reason|reading|problem|caption)$/.test(context.item.name ?? ""))
    element.role = "status";
  return {
    element,
    show(): void {
      (has(context.item, "markup") ? setMarkup : setText)(element, context.item.text ?? "");
    },
  };
};

const buildIcon: Builder = (context) => {
  const element = make("span", "", makeIcon());
  return {
    element,
    show(): void {
      setIcon(element.firstElementChild as HTMLElement, context.item.icon);
    },
  };
};

const buildHolder: Builder = (context) => {
  const holder = new Holder(
    make("div"),
    context.program,
    context.form,
    context.item.kind === "list",
  );
  return {
    element: holder.element,
    show(): void {
      holder.element.inert = has(context.item, "disabled");
      holder.show(context.item.children ?? []);
    },
    remove(): void {
      holder.show([]);
    },
  };
};

const builders: Readonly<Record<ItemKind, Builder>> = {
  column: buildHolder,
  row: buildHolder,
  list: buildHolder,
  text: buildText,
  icon: buildIcon,
  swatch: buildSwatch,
  button: buildButton,
  toggle: buildButton,
  menu: buildButton,
  check: buildCheck,
  choice: buildChoice,
  number: buildNumber,
  slider: buildSlider,
  entry: buildEntry,
  table: buildTable,
  drawing: buildDrawing,
};

function showRow(row: HTMLElement, item: Item): void {
  const [title, note] = row.firstElementChild?.children ?? [];
  if (title) setText(title, item.text ?? "");
  if (note) setText(note, item.kind === "entry" ? "" : (item.note ?? ""));
}

/** Focus waits for the form to be shown, and its dialog. */
let wantsFocus: HTMLElement | undefined;

class Holder {
  readonly element: HTMLElement;
  readonly #program: Program;
  readonly #form: number;
  readonly #isList: boolean;
  #children: Child[] = [];

  constructor(element: HTMLElement, program: Program, form: number, isList: boolean) {
    this.element = element;
    this.#program = program;
    this.#form = form;
    this.#isList = isList;
  }

  /** Children keep their order, and so their focus. Each item takes the next one that was built for it, or gets a new one. */
  show(items: readonly Item[]): void {
    const old = this.#children;
    this.#children = items.map((item) => {
      const found = old.findIndex((child) => child.context.item.key === item.key);
      old.splice(0, Math.max(found, 0)).forEach(drop);
      const child = (found < 0 ? undefined : old.shift()) ?? this.#build(item, old[0]);
      this.#update(child, item);
      return child;
    });
    old.forEach(drop);
  }

  #build(item: Item, next: Child | undefined): Child {
    const context = { program: this.#program, form: this.#form, isInList: this.#isList, item };
    const control = builders[item.kind](context);
    const words = (): HTMLElement =>
      make("span", "row-words", make("span"), make("span", "faint row-note"));
    const outer = this.#isList
      ? make(
          item.kind === "button" ? "div" : "label",
          `list-row of-${item.kind}`,
          words(),
          control.element,
        )
      : control.element;
    if (item.name !== undefined) control.element.dataset["name"] = item.name;
    this.element.insertBefore(outer, next?.outer ?? null);
    return { context, control, outer, hadFocus: false };
  }

  #update(child: Child, item: Item): void {
    const { element } = child.control;
    child.context.item = item;
    setAttribute(
      element,
      "class",
      [item.kind, ...item.traits, item.lines ? "lined" : "", item.style ?? ""].join(" "),
    );
    setAttribute(
      child.outer,
      "title",
      item.tip ?? (has(item, "hides-text") ? item.text : undefined),
    );
    if (this.#isList) showRow(child.outer, item);
    child.control.show();
    if (has(item, "takes-focus") && !child.hadFocus) wantsFocus = element;
    child.hadFocus = has(item, "takes-focus");
  }
}

function drop(child: Child): void {
  // What is gone must not answer for the item that now has its position.
  child.context.item = { ...child.context.item, position: -1 };
  const hadKeys = child.outer.contains(document.activeElement) && !child.outer.closest("dialog");
  child.control.remove?.();
  child.outer.remove();
  if (hadKeys) wantsFocus ??= byId("map");
}

function takeFocus(): void {
  const element = wantsFocus;
  wantsFocus = undefined;
  if (!element) return;
  focusQuietly(element);
  if (element instanceof HTMLInputElement && !element.classList.contains("begun")) element.select();
}

/** A dialog is open while a form in it has items. */
function showDialog(place: HTMLElement | null): void {
  if (!(place instanceof HTMLDialogElement)) return;
  const isWanted = place.querySelector(".form:not([hidden])") !== null;
  if (isWanted && !place.open) place.showModal();
  if (!isWanted && place.open) place.close();
  setAttribute(place, "aria-label", place.querySelector('[data-name="dialog-title"]')?.textContent);
}

export function showForms(program: Program): void {
  const forms = new Map<number, Holder>();
  program.listen({
    slot({ form, place, name }) {
      const element = make("div", `form column form-${name}`);
      element.hidden = true;
      byId(place).append(element);
      forms.set(form, new Holder(element, program, form, false));
    },
    form({ form, items }) {
      const holder = forms.get(form);
      if (!holder) return;
      holder.element.hidden = items.length === 0;
      holder.show(items);
      showDialog(holder.element.parentElement);
      // After the page's layout has caught up too.
      queueMicrotask(takeFocus);
    },
  });
}
