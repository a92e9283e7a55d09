// The items of a form that the program draws: swatches and drawings.

import { make, setAttribute } from "../dom";
import type { Response } from "../messages";
import { type Builder, type Context, respond, targetOf } from "./control";

const due = new Set<() => void>();

/** With the next frame, and once however often it is asked for. */
function drawSoon(draw: () => void): void {
  if (due.size === 0)
    requestAnimationFrame(() => {
      const draws = [...due];
      due.clear();
      for (const each of draws) each();
    });
  due.add(draw);
}

function paint(canvas: HTMLCanvasElement, context: Context, width: number, height: number): void {
  context.program.draw(canvas, "draw", {
    ...targetOf(context),
    width,
    height,
    scale: devicePixelRatio,
  });
}

export const buildSwatch: Builder = (context) => {
  const canvas = make("canvas", "swatch");
  let stamp = "";
  const draw = (): void => {
    paint(canvas, context, context.item.swatch?.width ?? 0, context.item.swatch?.height ?? 0);
  };
  return {
    element: canvas,
    show(): void {
      const { swatch } = context.item;
      const wanted = `${swatch?.stamp ?? ""} ${String(devicePixelRatio)}`;
      if (!swatch || wanted === stamp) return;
      stamp = wanted;
      Object.assign(canvas.style, {
        width: `${String(swatch.width)}px`,
        height: `${String(swatch.height)}px`,
      });
      drawSoon(draw);
    },
  };
};

function forwardPointer(element: HTMLElement, context: Context): void {
  const send = (kind: Response["kind"], event: MouseEvent): void => {
    const { left, top, width, height } = element.getBoundingClientRect();
    respond(context, { kind, x: event.clientX - left, y: event.clientY - top, width, height });
  };
  const isDragged = context.item.style?.includes("dragged") ?? false;
  if (isDragged)
    element.addEventListener("pointerdown", (event) => {
      element.setPointerCapture(event.pointerId);
    });
  element.addEventListener("pointermove", (event) => {
    send(isDragged && event.buttons !== 0 ? "passing" : "pointed", event);
  });
  element.addEventListener("pointerleave", () => {
    respond(context, { kind: "pointed" });
  });
  element.addEventListener("click", (event) => {
    send("given", event);
  });
}

export const buildDrawing: Builder = (context) => {
  const canvas = make("canvas");
  const element = make("div", "", canvas);
  let size = { width: 0, height: 0 };
  let stamp: number | undefined;
  const draw = (): void => {
    paint(canvas, context, size.width, size.height);
  };
  const sizes = new ResizeObserver(([entry]) => {
    size = entry?.contentRect ?? size;
    draw();
  });
  sizes.observe(element);
  if (context.item.drawing?.interactive) forwardPointer(element, context);
  return {
    element,
    show(): void {
      const { text, note, value, drawing } = context.item;
      element.style.minHeight = `${String(drawing?.height ?? 0)}px`;
      setAttribute(element, "role", text === undefined ? undefined : "img");
      setAttribute(element, "aria-label", note ? `${text ?? ""}: ${note}` : text);
      if (value === undefined || value !== stamp) drawSoon(draw);
      stamp = value;
    },
    remove(): void {
      sizes.disconnect();
      due.delete(draw);
    },
  };
};
