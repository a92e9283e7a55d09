// What outlasts a reload, where the browser allows storage: the preferences, and the work.

import { FileStore } from "./file-store";
import type { Description } from "./messages";
import type { Program } from "./program";
import type { Files } from "./system/files";

const PREFERENCES_PATH = "/home/pathtide/preferences.ini";
const PREFERENCES_KEY = "pathtide/preferences";

type Area = "localStorage" | "sessionStorage";

/** A browser that allows no storage throws at the very mention of it. */
function load(area: Area, key: string): string | null {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

/** Returns whether there was room. Null removes what is there. */
function store(area: Area, key: string, text: string | null): boolean {
  try {
    if (text === null) window[area].removeItem(key);
    else window[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Another tab may have written them since. */
export function lendPreferences(files: Files): void {
  files.refresh = (path): void => {
    const text = path === PREFERENCES_PATH ? load("localStorage", PREFERENCES_KEY) : null;
    if (text !== null) files.put(path, new TextEncoder().encode(text));
  };
}

/** Each tab has its own work. The latest of them is there for a new tab too, without a student's name. */
export class Work {
  readonly #program: Program;
  readonly #files: FileStore;
  readonly #key: string;
  readonly #isShared: boolean;
  #text: string | null;
  #hasWarned = false;
  #isUnsaved = false;

  constructor(program: Program, description: Description, files: Files) {
    this.#files = new FileStore(files);
    this.#program = program;
    this.#key = `pathtide/kept/${description.page ?? "full"}/${description.id ?? "player"}`;
    this.#isShared = (description.page ?? "full") === "full";
    this.#text = load("sessionStorage", this.#key) ?? load("localStorage", this.#key);
  }

  /** Puts its files back too. */
  async restore(): Promise<unknown> {
    try {
      const work = JSON.parse(this.#text ?? "null") as { files?: number } | null;
      await this.#files.restore(work?.files);
      return work;
    } catch {
      return null;
    }
  }

  /** Returns whether the file was the preferences, which hold a lesson's progress too. */
  keepPreferences(path: string, bytes: Uint8Array): boolean {
    if (path !== PREFERENCES_PATH) return false;
    const text = new TextDecoder().decode(bytes);
    if (!store("localStorage", PREFERENCES_KEY, text) && text.includes("\nlesson-")) this.#warn();
    return true;
  }

  /** Later, since the program may be in the middle of a call. */
  #warn(): void {
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    queueMicrotask(() =>
      this.#program.ask("tell", {
        text: "This browser cannot keep your work. Save it before you leave",
      }),
    );
  }

  /** An older copy of this tab's is removed if the newer does not fit, or it would be taken for that. */
  #keep(work: object): void {
    const shared = JSON.stringify({ ...work, student: undefined });
    const isInTab = store("sessionStorage", this.#key, JSON.stringify(work));
    const isShared = this.#isShared && store("localStorage", this.#key, shared);
    if (!isInTab) store("sessionStorage", this.#key, null);
    if (!isShared && load("localStorage", this.#key) === this.#text)
      store("localStorage", this.#key, null);
    if (!isInTab && !isShared && (!this.#isShared || this.#isUnsaved)) this.#warn();
    this.#text = shared;
  }

  watch(): void {
    const program = this.#program;
    let latest = {};
    const keepLatest = (): void => {
      this.#keep({ ...latest, files: this.#files.keep(keepLatest) });
    };
    program.listen({
      layout: ({ unsaved }) => (this.#isUnsaved = unsaved),
      keep: ({ work }) => {
        latest = work;
        keepLatest();
      },
    });
    document.addEventListener("visibilitychange", () => program.ask("keep", {}));
    addEventListener("pagehide", () => program.ask("keep", {}));
    addEventListener("beforeunload", (event) => {
      program.ask("keep", {});
      // What is kept is not safe: the next edit in another tab takes its place.
      if (this.#isUnsaved) event.preventDefault();
    });
  }
}
