// What comes into the page and what leaves it: files, the clipboard and links.

import { byId, make } from "./dom";
import type { Address } from "./messages";
import type { Program } from "./program";
import { type Bytes, decodeBase64, transform } from "./system/archive";
import { type File as KeptFile, type Files, nameOf, USER_FOLDER } from "./system/files";
import { decodePicture } from "./system/host";

/** As PT_PAGE_MAX_FILE_BYTES. A larger file is not read: the program needs only its size to refuse it. */
const MOST_FILE_BYTES = 32 << 20;
const MOST_FOLDER_BYTES = 512 << 20;
/** Longer ones are cut short by mail and chat programs. */
const LONGEST_LINK = 16_000;
/** Of a game's folder, no level needs these. */
const SKIPPED =
  /(^|\/)(\.[^/]*|Library|node_modules)\/|\.(ogg|wav|mp3|flac|mp4|ogv|webm|ttf|otf|zip|exe|dll|so|pck|psd|blend|glb|fbx)$/i;

type Given = readonly [path: string, file: File];

async function listEntry(entry: FileSystemEntry): Promise<Given[]> {
  if (entry.isFile)
    return [
      [
        entry.fullPath.slice(1),
        await new Promise<File>((resolve, reject) => {
          (entry as FileSystemFileEntry).file(resolve, reject);
        }),
      ],
    ];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const given: Given[] = [];
  while (!SKIPPED.test(entry.name + "/")) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => {
      reader.readEntries(resolve, reject);
    });
    if (entries.length === 0) break;
    given.push(...(await Promise.all(entries.map(listEntry))).flat());
  }
  return given;
}

/** Only while the drop is being handled can its items be looked at. */
async function listDrop(transfer: DataTransfer): Promise<Given[]> {
  const lists = [...transfer.items].map(async (item): Promise<Given[]> => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    if (entry?.isDirectory) return listEntry(entry);
    return file ? [[file.name, file]] : [];
  });
  return (await Promise.all(lists)).flat();
}

export async function addFile(files: Files, path: string, blob: Blob): Promise<KeptFile> {
  const isRead = blob.size <= MOST_FILE_BYTES;
  const file = files.put(
    path,
    new Uint8Array(isRead ? await blob.arrayBuffer() : new ArrayBuffer(0)),
  );
  const picture =
    isRead && (blob.type.startsWith("image/") || /\.(png|jpe?g|gif|bmp|webp)$/i.test(path))
      ? await decodePicture(blob)
      : undefined;
  return Object.assign(file, { size: blob.size, picture });
}

export function download(path: string, bytes: Bytes): void {
  const address = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(make("a"), { href: address, download: nameOf(path) }).click();
  setTimeout(() => {
    URL.revokeObjectURL(address);
  }, 60_000);
}

export class Transfers {
  readonly #program: Program;
  readonly #files: Files;
  /** What is wrong with the address, until the program can say so. */
  #problem: string | undefined;

  constructor(program: Program, files: Files) {
    this.#program = program;
    this.#files = files;
  }

  /** A document in the address is taken out of it, so that a reload keeps the reader's edits. */
  async readAddress(): Promise<Address> {
    const fragment = new URLSearchParams(location.hash.slice(1));
    const packed = fragment.get("map");
    const address = { step: fragment.get("step"), link: null };
    if (packed === null) return address;
    history.replaceState(null, "", location.pathname + location.search);
    try {
      const link = `${USER_FOLDER}/Shared map.pathtide`;
      this.#files.put(
        link,
        await transform(
          decodeBase64(packed.replaceAll("-", "+").replaceAll("_", "/")),
          new DecompressionStream("deflate"),
          MOST_FILE_BYTES,
        ),
      );
      return { ...address, link };
    } catch {
      this.#problem =
        "The map in it is damaged. A mail or chat program may have cut the link short.";
      return address;
    }
  }

  /** Call once the program has started. */
  watch(takesFiles: boolean): void {
    this.#reportProblem();
    addEventListener("hashchange", () => {
      void this.readAddress().then((address) => {
        this.#program.ask("address", address);
        this.#reportProblem();
      });
    });
    this.#program.listen({
      copy: ({ text }) => void this.#copy(text),
      link: ({ document: text }) => void this.#copyLink(text),
      choose: ({ folder }) => {
        this.#choose(folder);
      },
    });
    if (!takesFiles) return;
    addEventListener("dragover", (event) => {
      event.preventDefault();
    });
    addEventListener("drop", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      void this.#take(listDrop(event.dataTransfer), false);
    });
    addEventListener("paste", (event) => {
      if (
        !event.clipboardData ||
        document.querySelector("dialog[open]") ||
        document.activeElement?.matches("input, textarea")
      )
        return;
      event.preventDefault();
      const text = event.clipboardData.getData("text/plain");
      if (text === "" && event.clipboardData.files.length > 0)
        void this.#take(listDrop(event.clipboardData), false);
      else this.#program.ask("paste", { text });
    });
  }

  #tell(heading: string, text: string): void {
    this.#program.ask("tell", { heading, text });
  }

  #reportProblem(): void {
    if (this.#problem !== undefined) this.#tell("Could Not Open the Link", this.#problem);
    this.#problem = undefined;
  }

  /** Returns whether the browser allowed it. */
  async #copy(text: string): Promise<boolean> {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      this.#tell("Copy This Yourself", text);
      return false;
    }
  }

  async #copyLink(text: string): Promise<void> {
    const packed = await transform(
      new TextEncoder().encode(text),
      new CompressionStream("deflate"),
    );
    if (packed.length > LONGEST_LINK * 0.75) {
      this.#tell(
        "Cannot Make a Link",
        "This map is too large for a link. Share it as a web page, or save it and send the file.",
      );
      return;
    }
    const fragment = btoa(String.fromCharCode(...packed))
      .replaceAll("+", "-")
      .replaceAll("/", "_")
      .replaceAll("=", "");
    const note =
      location.protocol === "file:"
        ? "Copied. It opens only on this computer, until the page is on a website"
        : "Copied a link with the map in it";
    if (await this.#copy(`${location.href.replace(/#.*/, "")}#map=${fragment}`))
      this.#program.ask("tell", { text: note });
  }

  #choose(isFolder: boolean): void {
    const input = Object.assign(byId("chooser") as HTMLInputElement, {
      webkitdirectory: isFolder,
      value: "",
    });
    input.onchange = (): void =>
      void this.#take(
        Promise.resolve(
          Array.from(input.files ?? [], (file): Given => [
            file.webkitRelativePath || file.name,
            file,
          ]),
        ),
        true,
      );
    input.click();
  }

  async #take(listing: Promise<readonly Given[]>, chosen: boolean): Promise<void> {
    try {
      const all = await listing;
      const given = all.length > 1 ? all.filter(([path]) => !SKIPPED.test(path)) : all;
      if (
        given.reduce((sum, [, file]) => sum + Math.min(file.size, MOST_FILE_BYTES), 0) >
        MOST_FOLDER_BYTES
      ) {
        this.#tell(
          "Could Not Open the Folder",
          "It holds more than the 512 MB that a page can read. Drop only the folders with its levels and their pictures.",
        );
        return;
      }
      if (given.length > 50)
        this.#program.ask("tell", { text: `Reading ${given.length.toLocaleString("en")} files…` });
      await Promise.all(
        given.map(([path, file]) => addFile(this.#files, `${USER_FOLDER}/${path}`, file)),
      );
      this.#program.ask("files", {
        paths: given.map(([path]) => `${USER_FOLDER}/${path}`).sort(),
        chosen,
      });
    } catch (error) {
      this.#tell("Could Not Open the File", error instanceof Error ? error.message : String(error));
    }
  }
}
