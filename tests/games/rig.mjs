// A public game in a folder of its own, with its game file, where its maps can be changed.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const corpus = path.join(process.env.PATHTIDE_CORPUS ?? "/nowhere", "games");
export const skip = !fs.existsSync(corpus) && "PATHTIDE_CORPUS has no games";

export class Game {
  constructor(name) {
    this.folder = fs.mkdtempSync(path.join(os.tmpdir(), "pathtide-game-"));
    fs.cpSync(path.join(corpus, name), this.folder, { recursive: true });
    for (const entry of ["", ...this.list("")]) fs.chmodSync(this.locate(entry), 0o755);
    fs.copyFileSync(
      new URL(`../data/games/${name}.json`, import.meta.url),
      this.locate("pathtide-game.json"),
    );
    process.on("exit", () => fs.rmSync(this.folder, { recursive: true }));
  }

  locate(name) {
    return path.join(this.folder, name);
  }

  list(ending, folder = "") {
    return fs
      .readdirSync(this.locate(folder), { withFileTypes: true })
      .flatMap((entry) => {
        const name = path.join(folder, entry.name);
        return entry.isDirectory() ? [name, ...this.list("", name)] : [name];
      })
      .filter((name) => name.endsWith(ending))
      .sort();
  }

  read(name) {
    return fs.readFileSync(this.locate(name), "utf8");
  }

  // The report, with `status`, with names within the game, and with `faults`: all but its notes.
  check(...flags) {
    const run = spawnSync(process.env.PATHTIDE_CLI, ["check", this.folder, "--json", ...flags], {
      encoding: "utf8",
      maxBuffer: 1 << 28,
    });
    const report = JSON.parse(run.stdout.replaceAll(this.folder + path.sep, ""));
    const faults = report.findings.filter((finding) => finding.severity !== "info");
    return { ...report, status: run.status, faults };
  }

  checkWith(name, text) {
    const old = this.read(name);
    fs.writeFileSync(this.locate(name), text);
    try {
      return this.check();
    } finally {
      fs.writeFileSync(this.locate(name), old);
    }
  }
}

export class Random {
  constructor(seed) {
    this.state = seed;
  }

  below(count) {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * count);
  }

  pick(list) {
    return list[this.below(list.length)];
  }
}
