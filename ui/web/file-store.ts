// The user's files that the work was read from, kept for a reload: a level's tilesets and pictures.

import type { File, Files } from "./system/files";
import { addFile } from "./transfers";

const STORE = "files";
/** Sets of files, since each tab may have its own. */
const MOST_SETS = 8;

type FileSet = (readonly [path: string, blob: Blob])[];

async function settle<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = (): void => {
      resolve(request.result);
    };
    request.onerror = reject;
  });
}

async function openStore(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  const request = indexedDB.open("pathtide");
  request.onupgradeneeded = (): unknown => request.result.createObjectStore(STORE);
  return (await settle(request)).transaction(STORE, mode).objectStore(STORE);
}

async function write(key: number, set: FileSet): Promise<void> {
  const store = await openStore("readwrite");
  store.put(set, key);
  for (const old of (await settle(store.getAllKeys())).slice(0, -MOST_SETS)) store.delete(old);
  await new Promise((resolve, reject) => {
    store.transaction.oncomplete = resolve;
    store.transaction.onabort = reject;
  });
}

/** Where a browser has no room for them, the document is still whole, and says what it lacks. */
export class FileStore {
  readonly #files: Files;
  #kept = new Set<File | undefined>();
  #key: number | undefined;

  constructor(files: Files) {
    this.#files = files;
  }

  async restore(key: number | undefined): Promise<void> {
    if (key === undefined) return;
    const set = await openStore("readonly")
      .then((store) => settle(store.get(key) as IDBRequest<FileSet | undefined>))
      .catch(() => undefined);
    for (const [path, blob] of set ?? []) this.#kept.add(await addFile(this.#files, path, blob));
    this.#key = key;
  }

  /** Returns what restores them. New files take a moment to store, and `onStored` follows that. */
  keep(onStored: () => void): number | undefined {
    const read = [...this.#files.sought].filter(([path]) => !path.startsWith("/page/"));
    if (read.every(([, file]) => this.#kept.has(file))) return this.#key;
    this.#kept = new Set(read.map(([, file]) => file));
    const key = Date.now();
    write(
      key,
      read.map(([path, { bytes, size }]) => [path, new Blob([bytes.subarray(0, size)])]),
    ).then(
      () => {
        this.#key = key;
        onStored();
      },
      () => undefined,
    );
    return this.#key;
  }
}
