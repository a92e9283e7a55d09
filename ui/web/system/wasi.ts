// As much of WASI as the program's C library calls, over the files in memory.

import { type File, type Files, normalise, parentOf } from "./files";
import type { Memory } from "./memory";

const enum Errno {
  None = 0,
  BadDescriptor = 8,
  Exists = 20,
  Invalid = 28,
  IsFolder = 31,
  Missing = 44,
}
const enum Type {
  Folder = 3,
  File = 4,
}
const enum Opening {
  Create = 1,
  Exclusive = 4,
  Truncate = 8,
}

const ROOT = 3;
const ENTRY_BYTES = 24;

interface Descriptor {
  readonly path: string;
  /** A folder has none. */
  readonly file: File | undefined;
  offset: number;
}

type Call = (...parameters: never[]) => Errno;

export function makeWasi(files: Files, memory: Memory): Record<string, Call> {
  const open = new Map<number, Descriptor>([[ROOT, { path: "/", file: undefined, offset: 0 }]]);
  let last = ROOT;

  const locate = (folder: number, path: number, length: number): string =>
    normalise(`${open.get(folder)?.path ?? ""}/${memory.read(path, length)}`);

  function put(address: number, value: number): Errno {
    memory.view.setUint32(address, value, true);
    return Errno.None;
  }

  function describe(address: number, file: File | undefined): Errno {
    memory.bytes(address, 64).fill(0);
    memory.view.setUint8(address + 16, file ? Type.File : Type.Folder);
    memory.view.setBigUint64(address + 32, BigInt(file?.size ?? 0), true);
    return Errno.None;
  }

  /** Calls `copy` for each buffer of a list, which returns how many bytes it has moved. */
  function transfer(
    id: number,
    list: number,
    count: number,
    done: number,
    copy: (file: File, offset: number, buffer: Uint8Array) => number,
  ): Errno {
    const descriptor = open.get(id);
    if (!descriptor?.file) return descriptor ? Errno.IsFolder : Errno.BadDescriptor;
    const start = descriptor.offset;
    for (let at = list; at < list + 8 * count; at += 8)
      descriptor.offset += copy(
        descriptor.file,
        descriptor.offset,
        memory.bytes(memory.view.getUint32(at, true), memory.view.getUint32(at + 4, true)),
      );
    return put(done, descriptor.offset - start);
  }

  function read(file: File, offset: number, buffer: Uint8Array): number {
    const part = file.bytes.subarray(offset, Math.min(offset + buffer.length, file.size));
    buffer.set(part);
    return part.length;
  }

  function write(file: File, offset: number, buffer: Uint8Array): number {
    file.size = Math.max(file.size, offset + buffer.length);
    if (file.size > file.bytes.length) {
      const larger = new Uint8Array(2 * file.size);
      larger.set(file.bytes);
      file.bytes = larger;
    }
    file.bytes.set(buffer, offset);
    return buffer.length;
  }

  function openPath(path: string, how: number, result: number): Errno {
    const creates = (how & Opening.Create) !== 0;
    let file = files.isFolder(path) ? undefined : files.find(path);
    if (file && (how & Opening.Exclusive) !== 0) return Errno.Exists;
    if (creates && files.isFolder(parentOf(path)) && (!file || (how & Opening.Truncate) !== 0))
      file = files.put(path, new Uint8Array());
    if (!file && !files.isFolder(path)) return Errno.Missing;
    open.set(++last, { path, file, offset: 0 });
    return put(result, last);
  }

  function listFolder(
    id: number,
    buffer: number,
    room: number,
    cookie: bigint,
    used: number,
  ): Errno {
    const out = memory.bytes(buffer, room);
    let at = 0;
    for (const [index, name] of files.list(open.get(id)?.path ?? "").entries()) {
      if (index < cookie || at === room) continue;
      const bytes = new TextEncoder().encode(name);
      const entry = new Uint8Array(ENTRY_BYTES + bytes.length);
      new Uint32Array(entry.buffer, 0, 5).set([index + 1, 0, index + 1, 0, bytes.length]);
      entry.set(bytes, ENTRY_BYTES);
      const part = entry.subarray(0, room - at);
      out.set(part, at);
      at += part.length;
    }
    return put(used, at);
  }

  const remove = (folder: number, path: number, length: number): Errno =>
    files.remove(locate(folder, path, length)) ? Errno.None : Errno.Missing;
  const ignore = (): Errno => Errno.None;

  return {
    environ_get: ignore,
    environ_sizes_get: (count: number, size: number) => Math.max(put(count, 0), put(size, 0)),
    clock_time_get(_clock: number, _precision: bigint, result: number): number {
      memory.view.setBigUint64(result, BigInt(Date.now()) * 1_000_000n, true);
      return Errno.None;
    },
    proc_exit(status: number): number {
      throw new Error(`It ended with status ${String(status)}`);
    },

    fd_prestat_get: (id: number, result: number) =>
      id === ROOT ? Math.max(put(result, 0), put(result + 4, 1)) : Errno.BadDescriptor,
    fd_prestat_dir_name(_id: number, name: number): number {
      memory.view.setUint8(name, "/".charCodeAt(0));
      return Errno.None;
    },
    fd_fdstat_get(id: number, result: number): number {
      // Every right, and no flags.
      memory.bytes(result, 24).fill(0).fill(0xff, 8);
      memory.view.setUint8(result, open.get(id)?.file ? Type.File : Type.Folder);
      return open.has(id) ? Errno.None : Errno.BadDescriptor;
    },
    fd_fdstat_set_flags: ignore,
    fd_sync: ignore,
    fd_filestat_get: (id: number, result: number) => describe(result, open.get(id)?.file),
    fd_close: (id: number) => (open.delete(id) ? Errno.None : Errno.BadDescriptor),
    fd_read: (id: number, list: number, count: number, done: number) =>
      transfer(id, list, count, done, read),
    fd_write: (id: number, list: number, count: number, done: number) =>
      transfer(id, list, count, done, write),
    fd_readdir: listFolder,
    fd_seek(id: number, offset: bigint, whence: number, result: number): number {
      const descriptor = open.get(id);
      if (!descriptor?.file) return Errno.BadDescriptor;
      descriptor.offset =
        Number(offset) + ([0, descriptor.offset, descriptor.file.size][whence] ?? 0);
      memory.view.setBigUint64(result, BigInt(descriptor.offset), true);
      return Errno.None;
    },

    path_open: (
      folder: number,
      _follows: number,
      path: number,
      length: number,
      how: number,
      _rights: bigint,
      _inherited: bigint,
      _flags: number,
      result: number,
    ) => openPath(locate(folder, path, length), how, result),
    path_filestat_get(
      folder: number,
      _follows: number,
      path: number,
      length: number,
      result: number,
    ): number {
      const found = locate(folder, path, length);
      if (files.isFolder(found)) return describe(result, undefined);
      const file = files.find(found);
      return file ? describe(result, file) : Errno.Missing;
    },
    path_create_directory(folder: number, path: number, length: number): number {
      files.makeFolder(locate(folder, path, length));
      return Errno.None;
    },
    path_rename: (
      folder: number,
      path: number,
      length: number,
      toFolder: number,
      to: number,
      toLength: number,
    ) =>
      files.rename(locate(folder, path, length), locate(toFolder, to, toLength))
        ? Errno.None
        : Errno.Missing,
    path_readlink: () => Errno.Invalid,
    path_remove_directory: remove,
    path_unlink_file: remove,
  };
}
