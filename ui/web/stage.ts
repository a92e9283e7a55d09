// The map's panes, the frames that draw them, and which parts of the page show.

import { byId, focusQuietly, make, setText } from "./dom";
import type { Layout, Rect } from "./messages";
import type { Program } from "./program";

const MOST_PANES = 4;

function place(element: HTMLElement, rect: Rect | undefined, scale = 1): void {
  // On whole pixels of the screen, where a canvas is not blurred.
  const [left, top, width, height] = (rect ?? [0, 0, 0, 0]).map(
    (length) => `${String(Math.ceil(length * scale) / scale)}px`,
  );
  Object.assign(element.style, { left, top, width, height });
  element.hidden = !rect;
}

export class Stage {
  readonly #program: Program;
  readonly #map = byId("map");
  readonly #canvases: HTMLCanvasElement[] = [];
  #layout: Layout | undefined;
  #isAsked = false;
  #isInView = true;
  /** Of the last frame, if something was moving then. */
  #lastTime: number | undefined;

  constructor(program: Program) {
    this.#program = program;
    for (let pane = 1; pane <= MOST_PANES; pane++) {
      this.#canvases.push(this.#map.appendChild(make("canvas")));
      for (const part of ["title", "figures", "refusal"])
        byId("over-panes").append(
          Object.assign(make("div", `pane-${part}`), { id: `${part}-${String(pane)}` }),
        );
    }
    program.onFrameWanted = (): void => {
      this.#askForFrame();
    };
    program.listen({
      layout: (layout) => {
        this.#showLayout(layout);
      },
      frame: ({ stale, moving }) => {
        this.#finishFrame(stale, moving);
      },
      focus: () => {
        queueMicrotask(() => {
          focusQuietly(this.#map);
        });
      },
      narration: ({ text }) => {
        setText(byId("narration"), text);
      },
      ready: () => {
        document.documentElement.setAttribute("data-ready", "");
        performance.mark("ready");
        if (window === top) document.querySelector<HTMLElement>('[data-name="student"]')?.focus();
      },
    });
  }

  /** Call once the program has started. */
  watch(): void {
    const resize = (): void => {
      const { width, height } = this.#map.getBoundingClientRect();
      if (width === 0 || height === 0) return;
      this.#program.ask("resize", { width, height, scale: devicePixelRatio });
      this.#drawPanes();
    };
    const watchDensity = (): void => {
      matchMedia(`(resolution: ${String(devicePixelRatio)}dppx)`).addEventListener(
        "change",
        watchDensity,
        { once: true },
      );
      resize();
    };
    watchDensity();
    new ResizeObserver(resize).observe(this.#map);
    // A figure waits until the reader has scrolled to it.
    new IntersectionObserver((entries) => {
      this.#isInView = entries.at(-1)?.isIntersecting ?? true;
      this.#askForFrame();
    }).observe(document.documentElement);
  }

  #askForFrame(): void {
    if (this.#isAsked) return;
    this.#isAsked = true;
    const draw = (time: number): void => {
      const seconds = this.#lastTime === undefined ? 0 : (time - this.#lastTime) / 1000;
      this.#lastTime = time;
      this.#program.frame(seconds);
    };
    // A browser gives no frames to a page out of sight, which must get ready all the same.
    if (document.documentElement.hasAttribute("data-ready")) requestAnimationFrame(draw);
    else setTimeout(draw, 0, 0);
  }

  #finishFrame(isStale: boolean, isMoving: boolean): void {
    const goesOn = isMoving && this.#isInView;
    this.#isAsked = false;
    if (isStale) this.#drawPanes();
    if (!goesOn || this.#lastTime === 0) this.#lastTime = undefined;
    if (goesOn) this.#askForFrame();
  }

  #drawPanes(): void {
    for (const [pane, canvas] of this.#canvases.entries()) {
      place(canvas, this.#layout?.panes[pane]?.picture, devicePixelRatio);
      if (!canvas.hidden) this.#program.draw(canvas, "pane", { pane });
    }
  }

  #showLayout(layout: Layout): void {
    const root = document.documentElement;
    if (root.classList.contains("at-home") !== layout.states.includes("at-home")) scrollTo(0, 0);
    root.className = layout.states.join(" ");
    root.style.setProperty("--stage", layout.backdrop);
    if (layout.title !== undefined)
      document.title = `${layout.title}${layout.unsaved ? " •" : ""} – Pathtide`;
    if (layout.subject !== this.#layout?.subject) byId("panels").scrollTop = 0;
    for (let pane = 0; pane < MOST_PANES; pane++) {
      const { picture, title, figures } = layout.panes[pane] ?? {};
      place(byId(`title-${String(pane + 1)}`), title);
      place(byId(`figures-${String(pane + 1)}`), figures);
      place(byId(`refusal-${String(pane + 1)}`), picture);
    }
    this.#layout = layout;
  }
}
