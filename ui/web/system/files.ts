// The files that the program sees, all in memory: its resources, the user's and its own.

import type { Bytes } from "./archive";

/** Where the user's files go. app/web/requests.c knows it too. */
export const USER_FOLDER = "/files";

export interface File {
  bytes: Bytes;
  /** `bytes` may have room for more; or, for a file too large to read, be empty. */
  size: number;
  picture?: ImageBitmap;
}

export function parentOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf("/"), 1));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function normalise(path: string): string {
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return "/" + parts.join("/");
}

export class Files {
  readonly #files = new Map<string, File>();
  readonly #folders = new Set<string>(["/"]);

  /** Those that the program has asked for, by the path that it gave. */
  readonly sought = new Map<string, File>();

  /** Every file that the program writes is renamed into place, once it is whole. */
  onWritten: (path: string, bytes: Bytes) => void = () => undefined;

  /** For a file that is kept elsewhere too, and may have changed there. */
  refresh: (path: string) => void = () => undefined;

  put(path: string, bytes: Bytes): File {
    const file = { bytes, size: bytes.length };
    this.makeFolder(parentOf(path));
    this.#files.set(path, file);
    return file;
  }

  /** A level that was given without its folders still finds the files that came with it. */
  find(path: string): File | undefined {
    this.refresh(path);
    const isSought = !/^\/(home|downloads|resources)\//.test(path);
    const file =
      this.#files.get(path) ??
      (isSought ? this.#files.get(`${USER_FOLDER}/${nameOf(path)}`) : undefined);
    if (file && isSought) this.sought.set(path, file);
    return file;
  }

  makeFolder(path: string): void {
    for (; !this.#folders.has(path); path = parentOf(path)) this.#folders.add(path);
  }

  isFolder(path: string): boolean {
    return this.#folders.has(path);
  }

  list(folder: string): string[] {
    return [...this.#folders, ...this.#files.keys()]
      .filter((path) => path !== "/" && parentOf(path) === folder)
      .map(nameOf);
  }

  remove(path: string): boolean {
    return this.#files.delete(path) || this.#folders.delete(path);
  }

  rename(from: string, to: string): boolean {
    const file = this.#files.get(from);
    if (!file) return false;
    this.#files.delete(from);
    this.#files.set(to, file);
    this.onWritten(to, file.bytes.subarray(0, file.size));
    return true;
  }
}
