// The program's memory. It may grow during any call, so no view of it is kept.

import type { Bytes } from "./archive";

export interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly __stack_pointer: WebAssembly.Global;
  readonly _initialize: () => void;
  readonly malloc: (size: number) => number;
  readonly free: (address: number) => void;
  readonly receive: (message: number) => number;
  readonly wake: () => void;
  readonly frame: (seconds: number) => void;
  readonly work: (job: number) => void;
  readonly finish: (job: number) => void;
}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const encoder = new TextEncoder();

export class Memory {
  readonly #getExports: () => Exports;

  constructor(getExports: () => Exports) {
    this.#getExports = getExports;
  }

  get view(): DataView {
    return new DataView(this.#getExports().memory.buffer);
  }

  bytes(address: number, length?: number): Bytes {
    return new Uint8Array(this.#getExports().memory.buffer, address, length);
  }

  /** Without a length, up to its NUL. */
  read(address: number, length = this.bytes(address).indexOf(0)): string {
    return decoder.decode(this.bytes(address, length));
  }

  allocate(size: number): number {
    const address = this.#getExports().malloc(size);
    if (address === 0) throw new Error("The browser has no more memory for it");
    return address;
  }

  /** A copy with a NUL, for the program to free. Its length is put at `lengthAt`, if that is given. */
  write(text: string, lengthAt = 0): number {
    const bytes = encoder.encode(text + "\0");
    const address = this.allocate(bytes.length);
    this.bytes(address).set(bytes);
    if (lengthAt !== 0) this.view.setUint32(lengthAt, bytes.length - 1, true);
    return address;
  }
}
