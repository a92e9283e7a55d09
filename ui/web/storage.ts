// What outlasts a reload, where the browser allows storage: the preferences, and the work.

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

/** An older copy is no use if the newer one does not fit, and would be taken for it. */
function store(area: Area, key: string, text: string): boolean {
  try {
    window[area].removeItem(key);
    window[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Returns whether the file was the preferences, which hold a lesson's progress too. */
export function keepPreferences(path: string, bytes: Uint8Array): boolean {
  if (path === PREFERENCES_PATH)
    store("localStorage", PREFERENCES_KEY, new TextDecoder().decode(bytes));
  return path === PREFERENCES_PATH;
}

/** Another tab may have written them since. */
export function lendPreferences(files: Files): void {
  files.refresh = (path): void => {
    const text = path === PREFERENCES_PATH ? load("localStorage", PREFERENCES_KEY) : null;
    if (text !== null) files.put(path, new TextEncoder().encode(text));
  };
}

/** Each tab has its own work. The latest of them is there for a new tab too, unless it is a student's name. */
export class Work {
  readonly #key: string;
  readonly #isShared: boolean;
  #text: string | null;
  #hasWarned = false;
  #isUnsaved = false;

  constructor(description: Description) {
    this.#key = `pathtide/work/${description.page ?? "full"}/${description.id ?? "player"}`;
    this.#isShared = (description.page ?? "full") === "full";
    this.#text = load("sessionStorage", this.#key) ?? load("localStorage", this.#key);
  }

  get kept(): unknown {
    try {
      return JSON.parse(this.#text ?? "null") as unknown;
    } catch {
      return null;
    }
  }

  watch(program: Program): void {
    program.listen({
      layout: ({ unsaved }) => (this.#isUnsaved = unsaved),
      keep: ({ work }) => {
        const text = (this.#text = JSON.stringify(work));
        const isInTab = store("sessionStorage", this.#key, text);
        const isKept = (this.#isShared && store("localStorage", this.#key, text)) || isInTab;
        if (isKept || this.#hasWarned || (this.#isShared && !this.#isUnsaved)) return;
        this.#hasWarned = true;
        program.ask("tell", {
          text: "This browser cannot keep your work. Save it before you leave",
        });
      },
    });
    document.addEventListener("visibilitychange", () => program.ask("keep", {}));
    addEventListener("pagehide", () => program.ask("keep", {}));
    addEventListener("beforeunload", (event) => {
      program.ask("keep", {});
      if (
        this.#isUnsaved &&
        (this.#text === null || load("localStorage", this.#key) !== this.#text)
      )
        event.preventDefault();
    });
  }
}
