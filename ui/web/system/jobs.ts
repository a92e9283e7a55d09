// Runs the program's jobs between the page's frames; see app/web/system/turns.c. A browser that
// cannot suspend WebAssembly runs each job to its end instead.

import type { Exports, Memory } from "./memory";

interface Suspension {
  readonly Suspending?: new (call: () => Promise<void>) => WebAssembly.ImportValue;
  readonly promising?: (call: (job: number) => void) => (job: number) => Promise<void>;
}

const STACK_BYTES = 2 << 20;
const { Suspending, promising } = WebAssembly as Suspension;

// A message comes back at once, where a timer may be made to wait.
const channel = new MessageChannel();
const waiting: (() => void)[] = [];
channel.port1.onmessage = (): void => waiting.shift()?.();

async function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    waiting.push(resolve);
    channel.port2.postMessage(null);
  });
}

/** The browser keeps a suspended job's calls, but its C variables are on a stack in the program's memory. */
export class Jobs {
  readonly pause: WebAssembly.ImportValue;
  readonly #memory: Memory;
  readonly #getExports: () => Exports;
  #pageStack = 0;

  constructor(memory: Memory, getExports: () => Exports) {
    this.#memory = memory;
    this.#getExports = getExports;
    this.pause = Suspending ? new Suspending(() => this.#pause()) : (): void => undefined;
  }

  /** Returns the stack that was in use. */
  #useStack(pointer: number): number {
    const global = this.#getExports().__stack_pointer;
    const before = global.value as number;
    global.value = pointer;
    return before;
  }

  async #pause(): Promise<void> {
    const own = this.#useStack(this.#pageStack);
    await nextTurn();
    this.#useStack(own);
  }

  async run(job: number, name: string): Promise<void> {
    await nextTurn();
    const { work, free } = this.#getExports();
    if (!promising) {
      work(job);
      return;
    }
    const start = performance.now();
    const stack = this.#memory.allocate(STACK_BYTES);
    this.#pageStack = this.#useStack(stack + STACK_BYTES);
    const done = promising(work)(job);
    this.#useStack(this.#pageStack);
    await done;
    this.#useStack(this.#pageStack);
    free(stack);
    // For a profiler or the benchmark, which is told of it though it is not kept.
    performance.measure(name, { start });
    performance.clearMeasures();
  }
}
