// The elements of one item of a form.

import { make } from "../dom";
import type { Item, Response, Target, Trait } from "../messages";
import type { Program } from "../program";

/** What an item's elements know of it. Its `item` is always the latest. */
export interface Context {
  readonly program: Program;
  readonly form: number;
  readonly isInList: boolean;
  item: Item;
}

export interface Control {
  readonly element: HTMLElement;
  /** Brings the elements into line with the context's item. */
  readonly show: () => void;
  readonly remove?: () => void;
}

export type Builder = (context: Context) => Control;

export function has(item: Item, trait: Trait): boolean {
  return item.traits.includes(trait);
}

export function targetOf(context: Context): Target {
  return { form: context.form, position: context.item.position };
}

export function respond(context: Context, response: Response): void {
  context.program.ask("respond", { ...targetOf(context), ...response });
}

const icons = new Map<string, string>();

export function addIcon(name: string, svg: string): void {
  icons.set(name, `url("data:image/svg+xml,${encodeURIComponent(svg)}")`);
}

export function makeIcon(name?: string): HTMLElement {
  const icon = make("span", "icon");
  setIcon(icon, name);
  return icon;
}

export function setIcon(icon: HTMLElement, name: string | undefined): void {
  if (icon.dataset["icon"] === name) return;
  icon.dataset["icon"] = name;
  icon.style.setProperty("--icon", icons.get(name ?? "") ?? "none");
}
