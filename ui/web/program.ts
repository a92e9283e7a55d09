// The program: Pathtide's editor, compiled to WebAssembly.

import { contextOf } from "./dom";
import type { News, Requests } from "./messages";
import type { Bytes } from "./system/archive";
import type { Files } from "./system/files";
import { makePictureImports, makeTextImports, viewImage } from "./system/host";
import { Jobs } from "./system/jobs";
import { type Exports, Memory } from "./system/memory";
import { makeWasi } from "./system/wasi";

type Listeners = { [Type in keyof News]?: (news: News[Type]) => void };

export class Program {
  /** Called once, if the program fails. It is then called no more. */
  onStopped: (reason: string) => void = () => undefined;
  onFrameWanted: () => void = () => undefined;

  #instance: Exports | undefined;
  readonly #exports = (): Exports => {
    if (!this.#instance) throw new Error("The program is not running");
    return this.#instance;
  };
  readonly #memory = new Memory(this.#exports);
  readonly #jobs = new Jobs(this.#memory, this.#exports);
  readonly #listeners: Listeners[] = [];
  readonly #news: string[] = [];
  #isTelling = false;
  #alarm = 0;
  #canvas: HTMLCanvasElement | undefined;

  async load(code: Bytes, files: Files, readPlayer: () => string): Promise<void> {
    const memory = this.#memory;
    const host = {
      ...makeTextImports(memory),
      ...makePictureImports(files, memory),
      send: (message: number): unknown => this.#news.push(memory.read(message)),
      stop: (reason: number): never => {
        throw new Error(memory.read(reason));
      },
      now: (): number => performance.now(),
      setAlarm: (delay: number): void => {
        clearTimeout(this.#alarm);
        this.#alarm = window.setTimeout(() => {
          this.#call(({ wake }) => {
            wake();
          });
        }, Math.ceil(delay));
      },
      requestFrame: (): void => {
        this.onFrameWanted();
      },
      startJob: (job: number, name: number): void => {
        this.#jobs.run(job, memory.read(name)).then(
          () => {
            this.#call(({ finish }) => {
              finish(job);
            });
          },
          (error: unknown) => {
            this.#stop(error);
          },
        );
      },
      pause: this.#jobs.pause,
      paint: (pixels: number, width: number, height: number): void => {
        this.#paint(viewImage(memory, pixels, width, height));
      },
      readPlayer: (): number => memory.write(readPlayer()),
    };
    const { instance } = await WebAssembly.instantiate(code, {
      host,
      wasi_snapshot_preview1: makeWasi(files, memory),
    });
    this.#instance = instance.exports as unknown as Exports;
    this.#instance._initialize();
  }

  listen(listeners: Listeners): void {
    this.#listeners.push(listeners);
  }

  /** Returns the reply; null if there is none, or the program has stopped. */
  ask<Type extends keyof Requests>(
    type: Type,
    request: Requests[Type][0],
  ): Requests[Type][1] | null {
    // Half of a surrogate pair is no character, and would spoil the whole message.
    const message = JSON.stringify({ ...request, type }).replace(
      /(?<!\\)((?:\\\\)*)\\ud[89a-f]\w\w/g,
      "$1\\ufffd",
    );
    const reply = this.#call(({ receive, free }) => {
      const sent = this.#memory.write(message);
      const answer = receive(sent);
      const text = answer === 0 ? undefined : this.#memory.read(answer);
      free(sent);
      free(answer);
      return text;
    });
    return JSON.parse(reply ?? "null") as Requests[Type][1] | null;
  }

  /** For a request that draws. The canvas takes the picture's size. */
  draw<Type extends "draw" | "pane">(
    canvas: HTMLCanvasElement,
    type: Type,
    request: Requests[Type][0],
  ): void {
    this.#canvas = canvas;
    this.ask(type, request);
  }

  frame(seconds: number): void {
    this.#call(({ frame }) => {
      frame(seconds);
    });
  }

  #paint(image: ImageData): void {
    const canvas = this.#canvas;
    if (!canvas) return;
    if (canvas.width !== image.width || canvas.height !== image.height)
      Object.assign(canvas, { width: image.width, height: image.height });
    contextOf(canvas).putImageData(image, 0, 0);
  }

  #stop(error: unknown): void {
    if (!this.#instance) return;
    this.#instance = undefined;
    reportError(error);
    this.onStopped(error instanceof Error ? error.message : String(error));
  }

  #call<Result>(use: (exports: Exports) => Result): Result | undefined {
    let result: Result | undefined;
    try {
      result = this.#instance && use(this.#instance);
    } catch (error) {
      this.#stop(error);
    }
    this.#tell();
    return result;
  }

  /** Only once the program has returned, and in order, since a listener may call it again. */
  #tell(): void {
    if (this.#isTelling) return;
    this.#isTelling = true;
    try {
      for (let text; (text = this.#news.shift()) !== undefined;) {
        const news = JSON.parse(text) as { type: keyof News };
        for (const listeners of this.#listeners) listeners[news.type]?.(news as never);
      }
    } finally {
      this.#isTelling = false;
    }
  }
}
