// Text for the program's pictures; see ui/scene/typeset.h. The browser shapes it, and finds a font for each script.

import { contextOf, make } from "../dom";

/** Cantarell's, as shares of its size. */
const ASCENT = 0.983;
const DESCENT = 0.217;
const LARGEST_SIDE = 8192;

const canvas = make("canvas");
const context = contextOf(canvas, { willReadFrequently: true });
const letters = new Intl.Segmenter(undefined, { granularity: "grapheme" });

const lineHeight = (size: number): number => Math.ceil(ASCENT * size) + Math.ceil(DESCENT * size);

function setFont(size: number, isBold: boolean): void {
  context.font = `${isBold ? "bold " : ""}${String(size)}px Cantarell, system-ui, sans-serif`;
}

function widthOf(text: string): number {
  return context.measureText(text).width;
}

/** The longest start of `text` that fits with `ending` after it; never less than one letter. */
function fit(text: string, width: number, ending: string): string {
  const ends = Array.from(letters.segment(text), ({ index, segment }) => index + segment.length);
  let low = 0;
  for (let high = ends.length - 1; low < high;) {
    const middle = Math.ceil((low + high) / 2);
    if (widthOf(text.slice(0, ends[middle]) + ending) <= width) low = middle;
    else high = middle - 1;
  }
  return text.slice(0, ends[low]);
}

/** Breaks after a space or a hyphen where there is one, and otherwise between letters. */
function wrap(paragraph: string, width: number, most: number): string[] {
  const lines: string[] = [];
  let rest = paragraph;
  while (width > 0 && widthOf(rest) > width) {
    if (lines.length + 1 >= most) return [...lines, fit(rest, width, "…").trimEnd() + "…"];
    const fitting = fit(rest, width, "");
    const line =
      rest[fitting.length] === " " ? fitting : (/^.*\S[ -]/su.exec(fitting)?.[0] ?? fitting);
    lines.push(line.trimEnd());
    rest = rest.slice(line.length).trimStart();
  }
  return rest === "" && lines.length > 0 ? lines : [...lines, rest];
}

/** Draws with `paint`, and copies how much of each pixel is covered. */
function cover(mask: Uint8Array, width: number, paint: () => void): void {
  const height = mask.length / width;
  if (mask.length === 0) return;
  if (canvas.width < width || canvas.height < height) {
    const font = context.font;
    canvas.width = Math.max(canvas.width, width);
    canvas.height = Math.max(canvas.height, height);
    context.font = font;
  }
  context.clearRect(0, 0, width, height);
  paint();
  const { data } = context.getImageData(0, 0, width, height);
  for (let i = 0; i < mask.length; i++) mask[i] = data[4 * i + 3] ?? 0;
}

export class Block {
  readonly width: number;
  readonly height: number;
  readonly #lines: readonly string[];
  readonly #size: number;
  readonly #isCentred: boolean;

  /** A centred block has any number of lines. It must be copied before other text is set. */
  constructor(
    text: string,
    size: number,
    isBold: boolean,
    width: number,
    mostLines: number,
    isCentred: boolean,
  ) {
    setFont(size, isBold);
    this.#lines = isCentred
      ? text.split("\n").flatMap((paragraph) => wrap(paragraph, width, Infinity))
      : wrap(text.replaceAll("\n", " "), width, mostLines);
    this.#size = size;
    this.#isCentred = isCentred;
    this.width = Math.min(Math.ceil(Math.max(...this.#lines.map(widthOf))), LARGEST_SIDE);
    this.height = Math.min(this.#lines.length * lineHeight(size), LARGEST_SIDE);
  }

  copy(mask: Uint8Array, stride: number, margin: number): void {
    cover(mask, stride, () => {
      for (const [index, line] of this.#lines.entries()) {
        const indent = this.#isCentred ? Math.round((this.width - widthOf(line)) / 2) : 0;
        context.fillText(
          line,
          margin + indent,
          index * lineHeight(this.#size) + Math.ceil(ASCENT * this.#size),
        );
      }
    });
  }
}

export function measureLine(text: string, size: number, isBold: boolean): number {
  setFont(size, isBold);
  return widthOf(text);
}

export function drawLine(
  text: string,
  size: number,
  isBold: boolean,
  x: number,
  y: number,
  mask: Uint8Array,
  stride: number,
): void {
  setFont(size, isBold);
  cover(mask, stride, () => {
    context.fillText(text, x, y);
  });
}
