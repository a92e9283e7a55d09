// A table of any length, with elements for only the rows in view.

import { make, setAttribute, setText } from "../dom";
import type { Row, Table } from "../messages";
import { type Context, type Control, targetOf } from "./control";
import { setMarkup } from "./markup";

const NO_ROW = -1;

function makeRow(table: Table, role: string): HTMLElement {
  const cells = table.columns.map((column) =>
    Object.assign(make("span", column.trails ? "trails" : ""), { role }),
  );
  return Object.assign(make("div", "table-row", ...cells), { role: "row" });
}

function cellsOf(row: Element): HTMLElement[] {
  return [...row.children] as HTMLElement[];
}

class TableControl implements Control {
  readonly element = Object.assign(make("div"), { role: "table" });
  readonly #context: Context;
  readonly #body = make("div", "table-body");
  readonly #scroller = Object.assign(make("div", "table-scroller", this.#body), {
    role: "rowgroup",
  });
  readonly #header: HTMLElement | undefined;
  readonly #rowHeight = parseFloat(
    getComputedStyle(document.documentElement).getPropertyValue("--row-height"),
  );
  #table: Table;
  /** The scroller's own would cost a layout to read. */
  #top = 0;
  #pointed = NO_ROW;

  constructor(context: Context, table: Table) {
    this.#context = context;
    this.#table = table;
    this.#header = table.header
      ? this.element.appendChild(makeRow(table, "columnheader"))
      : undefined;
    this.#header?.classList.add("faint");
    this.element.append(this.#scroller);
    this.#scroller.tabIndex = table.interactive ? 0 : -1;
    this.#scroller.addEventListener("scroll", () => {
      this.#top = this.#scroller.scrollTop;
      this.#fill();
    });
    if (table.interactive) this.#listen();
  }

  show(): void {
    const table = (this.#table = this.#context.item.table ?? this.#table);
    const widths = table.columns
      .filter(({ hidden }) => !hidden)
      .map(({ chars, grows }) => (grows ? `minmax(0, ${String(chars)}fr)` : `${String(chars)}ch`));
    this.element.style.setProperty("--columns", widths.join(" "));
    this.element.style.setProperty("--height", String(table.height));
    this.element.style.setProperty("--length", String(table.length));
    setAttribute(this.element, "aria-label", this.#context.item.text);
    for (const [index, cell] of (this.#header ? cellsOf(this.#header) : []).entries()) {
      setText(cell, table.columns[index]?.title ?? "");
      cell.hidden = table.columns[index]?.hidden ?? true;
    }
    this.#reveal(table.lit);
  }

  #reveal(row: number): void {
    const { height, length } = this.#table;
    const inView =
      row < 0
        ? this.#top
        : Math.min(
            Math.max(this.#top, (row + 1 - height) * this.#rowHeight),
            row * this.#rowHeight,
          );
    const top = Math.min(inView, Math.max(length - height, 0) * this.#rowHeight);
    if (top !== this.#top) this.#scroller.scrollTop = this.#top = top;
    this.#fill();
  }

  #fill(): void {
    const first = Math.floor(this.#top / this.#rowHeight);
    const rows =
      this.#context.program.ask("rows", {
        ...targetOf(this.#context),
        first,
        end: first + this.#table.height + 1,
      }) ?? [];
    while (this.#body.children.length > rows.length) this.#body.lastElementChild?.remove();
    for (const [offset, row] of rows.entries())
      this.#showRow(
        cellsOf(this.#body)[offset] ?? this.#body.appendChild(makeRow(this.#table, "cell")),
        row,
        first + offset,
      );
  }

  #showRow(element: HTMLElement, row: Row, index: number): void {
    element.style.top = `${String(index * this.#rowHeight)}px`;
    element.classList.toggle("faint", row.dimmed);
    element.classList.toggle("lit", index === this.#table.lit);
    element.classList.toggle("pointed", index === this.#pointed);
    setAttribute(element, "aria-current", index === this.#table.lit ? "true" : undefined);
    for (const [column, cell] of cellsOf(element).entries()) {
      setMarkup(cell, row.cells[column] ?? "");
      cell.hidden = this.#table.columns[column]?.hidden ?? true;
    }
    setAttribute(
      element,
      "title",
      cellsOf(element)
        .filter((cell) => !cell.hidden)
        .map((cell) => cell.textContent)
        .join(" · "),
    );
  }

  #use(row: number, activates: boolean): void {
    this.#context.program.ask("row", { ...targetOf(this.#context), row, activates });
  }

  #point(row: number): void {
    if (row === this.#pointed) return;
    this.#pointed = row;
    this.#use(row, false);
    this.#fill();
  }

  #onKey(event: KeyboardEvent): void {
    const { height, length } = this.#table;
    const move = { ArrowUp: -1, ArrowDown: 1, PageUp: -height, PageDown: height }[event.key];
    if (move === undefined && event.key !== "Enter") return;
    event.preventDefault();
    event.stopPropagation();
    if (move === undefined) {
      this.#use(this.#pointed, true);
      return;
    }
    this.#point(Math.max(Math.min(this.#pointed + move, length - 1), 0));
    this.#reveal(this.#pointed);
    setAttribute(
      this.#scroller,
      "aria-label",
      this.#body.querySelector<HTMLElement>(".pointed")?.title,
    );
  }

  #listen(): void {
    const find = (event: MouseEvent): number =>
      Math.floor((event.clientY - this.#body.getBoundingClientRect().top) / this.#rowHeight);
    this.#scroller.addEventListener("pointermove", (event) => {
      this.#point(find(event));
    });
    this.#scroller.addEventListener("click", (event) => {
      this.#use(find(event), true);
    });
    this.#scroller.addEventListener("keydown", (event) => {
      this.#onKey(event);
    });
    for (const type of ["pointerleave", "blur"])
      this.#scroller.addEventListener(type, () => {
        this.#point(NO_ROW);
      });
  }
}

export function buildTable(context: Context): Control {
  if (!context.item.table) throw new Error("A table has no columns");
  return new TableControl(context, context.item.table);
}
