// Forwards the mouse, a pen and fingers on the map to the program.

import { byId, focusQuietly } from "./dom";
import type { Phase } from "./messages";
import type { Program } from "./program";

const ZOOM_PER_NOTCH = 1.2;
const PIXELS_PER_NOTCH = 100;
const PIXELS_PER_LINE = 33;
const LONG_PRESS_MS = 550;
/** How far a finger may wander and still be at rest, in CSS pixels. */
const FINGER_SLOP = 8;
const SECONDARY = 2;

interface Point {
  readonly x: number;
  readonly y: number;
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const middle = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

export class Pointer {
  readonly #program: Program;
  readonly #map = byId("map");
  /** A figure is part of an article, which must still scroll under the wheel and a finger. */
  readonly #isFigure: boolean;
  readonly #fingers = new Map<number, Point>();
  /** Of the drag under way. A finger's begins only once it moves or lifts, since it may be a pinch, a long press or a scroll. */
  #drag:
    | { readonly id: number; readonly button: number; readonly from: Point; hasBegun: boolean }
    | undefined;
  #timer = 0;

  constructor(program: Program, isFigure: boolean) {
    this.#program = program;
    this.#isFigure = isFigure;
  }

  watch(): void {
    const map = this.#map;
    map.addEventListener("pointerdown", (event) => {
      this.#onDown(event);
    });
    map.addEventListener("pointermove", (event) => {
      this.#onMove(event);
    });
    map.addEventListener("pointerup", (event) => {
      this.#onUp(event);
    });
    map.addEventListener("pointercancel", (event) => {
      this.#fingers.delete(event.pointerId);
      this.#cancel();
    });
    map.addEventListener("pointerleave", (event) => this.#send("leave", this.#locate(event)));
    map.addEventListener(
      "wheel",
      (event) => {
        this.#onWheel(event);
      },
      { passive: false },
    );
    map.addEventListener("contextmenu", (event) => {
      event.preventDefault();
    });
    map.addEventListener(
      "touchstart",
      (event) => {
        this.#holdPage(event);
      },
      { passive: false },
    );
  }

  #locate(event: { readonly clientX: number; readonly clientY: number }): Point {
    const { left, top } = this.#map.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** Returns the pointer's shape. */
  #send(phase: Phase, at: Point, event?: MouseEvent): string {
    const modifiers = {
      shift: event?.shiftKey ?? false,
      control: (event?.ctrlKey ?? false) || (event?.metaKey ?? false),
    };
    return (this.#map.style.cursor =
      this.#program.ask("pointer", {
        phase,
        ...at,
        button: this.#drag?.button ?? 0,
        ...modifiers,
      }) ?? "");
  }

  /** In a figure, a finger on something that can be picked up does not scroll. */
  #holdPage(event: TouchEvent): void {
    const [touch] = event.touches;
    if (this.#isFigure && touch && this.#send("hover", this.#locate(touch)) === "grab")
      event.preventDefault();
  }

  #begin(event?: MouseEvent): void {
    clearTimeout(this.#timer);
    if (!this.#drag || this.#drag.hasBegun) return;
    this.#drag.hasBegun = true;
    this.#send("press", this.#drag.from, event);
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    if (this.#drag?.hasBegun) this.#send("cancel", this.#drag.from);
    this.#drag = undefined;
  }

  #openMenu(at: Point): void {
    this.#drag = { id: NaN, button: SECONDARY, from: at, hasBegun: false };
    this.#begin();
    this.#send("release", at);
    this.#drag = undefined;
  }

  #onDown(event: PointerEvent): void {
    const at = this.#locate(event);
    const isFinger = event.pointerType === "touch";
    event.preventDefault();
    focusQuietly(this.#map);
    this.#map.setPointerCapture(event.pointerId);
    if (isFinger) this.#fingers.set(event.pointerId, at);
    this.#cancel();
    if (this.#fingers.size > 1) return;
    this.#drag = { id: event.pointerId, button: event.button, from: at, hasBegun: false };
    if (!isFinger) this.#begin(event);
    else if (!this.#isFigure)
      this.#timer = window.setTimeout(() => {
        this.#openMenu(at);
      }, LONG_PRESS_MS);
  }

  #pinch(id: number, at: Point): void {
    const before = this.#fingers.get(id);
    const [other] = [...this.#fingers].filter(([each]) => each !== id).map(([, point]) => point);
    if (!before || !other) return;
    const [from, to] = [middle(before, other), middle(at, other)];
    this.#fingers.set(id, at);
    this.#program.ask("wheel", {
      ...to,
      dx: to.x - from.x,
      dy: to.y - from.y,
      factor: Math.max(distance(at, other), 1) / Math.max(distance(before, other), 1),
      glides: false,
    });
  }

  #onMove(event: PointerEvent): void {
    const at = this.#locate(event);
    const drag = this.#drag;
    if (this.#fingers.size > 1) {
      this.#pinch(event.pointerId, at);
    } else if (
      drag?.id === event.pointerId &&
      (drag.hasBegun || distance(drag.from, at) > FINGER_SLOP)
    ) {
      this.#begin(event);
      this.#send("drag", at, event);
    } else if (event.pointerType !== "touch" && !drag) {
      this.#send("hover", at, event);
    }
    if (this.#fingers.has(event.pointerId)) this.#fingers.set(event.pointerId, at);
  }

  #onUp(event: PointerEvent): void {
    const drag = this.#drag;
    this.#fingers.delete(event.pointerId);
    if (drag?.id !== event.pointerId) return;
    const at = drag.hasBegun ? this.#locate(event) : drag.from;
    this.#begin(event);
    this.#send("release", at, event);
    this.#drag = undefined;
  }

  /** A wheel zooms. Two fingers on a touchpad pan; a pinch there comes as the wheel with Ctrl. */
  #onWheel(event: WheelEvent): void {
    if (this.#isFigure && !event.ctrlKey) return;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
    const isWheel = dx === 0 && Math.abs(dy) >= PIXELS_PER_NOTCH / 2;
    const notches = isWheel ? dy / PIXELS_PER_NOTCH : dy / (PIXELS_PER_NOTCH / 5);
    const motion =
      event.ctrlKey || (isWheel && !event.shiftKey)
        ? { dx: 0, dy: 0, factor: ZOOM_PER_NOTCH ** -notches }
        : { dx: -dx, dy: -dy, factor: 1 };
    this.#program.ask("wheel", { ...this.#locate(event), ...motion, glides: isWheel });
  }
}
