// What the program and the page say to each other; see app/web.

export type Trait =
  | "grows"
  | "leads"
  | "on"
  | "disabled"
  | "markup"
  | "one-line"
  | "whole"
  | "even"
  | "tight"
  | "scrolls"
  | "hears-typing"
  | "takes-focus"
  | "hides-text"
  | "brief";

export type ItemKind =
  | "column"
  | "row"
  | "list"
  | "text"
  | "icon"
  | "swatch"
  | "button"
  | "toggle"
  | "menu"
  | "check"
  | "choice"
  | "number"
  | "slider"
  | "entry"
  | "table"
  | "drawing";

export interface Column {
  readonly chars: number;
  readonly grows: boolean;
  readonly trails: boolean;
  readonly hidden: boolean;
  readonly title?: string;
}

export interface Table {
  readonly columns: readonly Column[];
  readonly length: number;
  readonly height: number;
  /** Negative for none. */
  readonly lit: number;
  readonly header: boolean;
  readonly interactive: boolean;
}

/** A PtItem; see ui/editor/forms/form.h. What is zero there is left out. */
export interface Item {
  readonly kind: ItemKind;
  readonly key: string;
  readonly position: number;
  readonly traits: readonly Trait[];
  readonly text?: string;
  readonly style?: string;
  readonly name?: string;
  readonly tip?: string;
  readonly note?: string;
  readonly icon?: string;
  readonly typed?: string;
  readonly value?: number;
  readonly least?: number;
  readonly most?: number;
  readonly step?: number;
  readonly lines?: number;
  readonly choices?: readonly string[];
  readonly swatch?: { readonly width: number; readonly height: number; readonly stamp: string };
  readonly drawing?: { readonly height: number; readonly interactive: boolean };
  readonly table?: Table;
  readonly children?: readonly Item[];
}

export interface Row {
  readonly cells: readonly string[];
  readonly dimmed: boolean;
}

/** Left, top, width and height, in CSS pixels of the map. */
export type Rect = readonly [number, number, number, number];

export interface Layout {
  readonly states: readonly string[];
  readonly panes: readonly {
    readonly picture: Rect;
    readonly title?: Rect;
    readonly figures?: Rect;
  }[];
  readonly backdrop: string;
  /** Changes when the inspector has something new at its top. */
  readonly subject: number;
  readonly unsaved: boolean;
  readonly title?: string;
}

/** From the program, by type. */
export interface News {
  slot: { form: number; place: string; name: string };
  form: { form: number; items: readonly Item[] };
  menu: { items: readonly Item[]; x: number; y: number };
  layout: Layout;
  frame: { stale: boolean; moving: boolean };
  narration: { text: string };
  toast: { text: string };
  copy: { text: string };
  link: { document: string };
  keep: { work: object };
  choose: { folder: boolean };
  focus: object;
  ready: object;
}

export interface Style {
  readonly dark: boolean;
  readonly contrast: boolean;
  readonly animates: boolean;
}

export interface Address {
  readonly step: string | null;
  /** The path of the document that the address carries. */
  readonly link: string | null;
}

/** An item of a form; or, without a form, of the open menu. */
export interface Target {
  readonly form?: number;
  readonly position: number;
}

export interface Response {
  readonly kind: "given" | "passing" | "pointed";
  readonly number?: number;
  readonly text?: string;
  readonly x?: number;
  readonly y?: number;
  readonly width?: number;
  readonly height?: number;
}

export type Phase = "press" | "drag" | "release" | "hover" | "leave" | "cancel";

/** To the program, by type: what is said, and the reply. */
export interface Requests {
  start: [{ description: unknown; kept: unknown; style: Style; address: Address }, null];
  style: [Style, null];
  address: [Address, null];
  resize: [{ width: number; height: number; scale: number }, null];
  pointer: [
    { phase: Phase; x: number; y: number; button: number; shift: boolean; control: boolean },
    string,
  ];
  wheel: [{ x: number; y: number; dx: number; dy: number; factor: number; glides: boolean }, null];
  key: [{ trigger: string; down: boolean; focus: "canvas" | "field" | "other" }, boolean];
  blur: [object, null];
  paste: [{ text: string }, null];
  files: [{ paths: readonly string[]; chosen: boolean }, null];
  tell: [{ heading?: string; text: string }, null];
  respond: [Target & Response, null];
  row: [Target & { row: number; activates: boolean }, null];
  keep: [object, null];
  menu: [Target, readonly Item[]];
  rows: [Target & { first: number; end: number }, readonly Row[]];
  draw: [Target & { width: number; height: number; scale: number }, null];
  pane: [{ pane: number }, null];
}

/** What ui/export/page.c writes into an exported page. The player's own is empty. */
export interface Description {
  readonly id?: string;
  readonly page?: "figure" | "lesson" | "full";
  readonly pictures?: Readonly<Record<string, string>>;
}
