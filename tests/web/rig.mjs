// Drives the page in a real browser. PATHTIDE_CLI names the command line, and PATHTIDE_PLAYER the
// page. BROWSER is chromium, by default, or firefox.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

const PATIENCE_MS = Number(process.env.PATIENCE ?? 30000);

export const root = path.resolve(import.meta.dirname, "../..");
export const player = path.resolve(process.env.PATHTIDE_PLAYER);
export const isFirefox = process.env.BROWSER === "firefox";
export const folder = fs.mkdtempSync(path.join(os.tmpdir(), "pathtide-web-"));
export const phone = { width: 360, height: 700, deviceScaleFactor: 2, hasTouch: true };

export const listDocuments = (kind) =>
  fs
    .readdirSync(path.join(root, "resources", kind))
    .filter((name) => name.endsWith(".pathtide"))
    .map((name) => path.join(root, "resources", kind, name));
export const example = (name) => path.join(root, "resources/examples", `${name}.pathtide`);

export function cli(...words) {
  const { status, stdout, stderr } = spawnSync(process.env.PATHTIDE_CLI, words, {
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  assert.ok(status === 0 || status === 1, stderr);
  return stdout;
}

export function write(name, bytes) {
  fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
  fs.writeFileSync(path.join(folder, name), bytes);
  return path.join(folder, name);
}

export const writeDocument = (name, members) =>
  write(`${name}.pathtide`, JSON.stringify({ format: "pathtide", version: 1, ...members }));
export const readDocument = (file) => JSON.parse(fs.readFileSync(file, "utf8"));
export const ask = (...words) => JSON.parse(cli(...words, "--json"));

let pages = 0;
export function exportPage(file, ...options) {
  const out = path.join(folder, `page-${++pages}.html`);
  cli("render", file, "-o", out, ...options);
  return out;
}

/** Returns what `read` gives once that is truthy. */
export async function until(read, what = read.toString()) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(25)) {
    const value = await read();
    if (value) return value;
  }
  assert.fail(`never came true: ${what}`);
}

function findProgram(...names) {
  const paths = names.flatMap((name) =>
    process.env.PATH.split(path.delimiter).map((each) => path.join(each, name)),
  );
  return paths.find(fs.existsSync) ?? assert.fail(`${names[0]} is not installed`);
}

const downloads = path.join(folder, "downloads");
fs.mkdirSync(downloads);
const browser = await puppeteer.launch(
  isFirefox
    ? {
        browser: "firefox",
        executablePath: findProgram("firefox-esr", "firefox"),
        extraPrefsFirefox: {
          "browser.download.folderList": 2,
          "browser.download.dir": downloads,
          "browser.download.alwaysOpenPanel": false,
        },
      }
    : {
        executablePath: findProgram("chromium", "chromium-browser", "google-chrome"),
        downloadBehavior: { policy: "allow", downloadPath: downloads },
        // Chromium's sandbox refuses to start as root, which a container often is.
        args: [
          "--disable-background-networking",
          "--disable-component-update",
          ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
        ],
      },
);

export async function finish() {
  await browser.close();
  fs.rmSync(folder, { recursive: true });
}

/** A tab, and what a reader does in it. */
export class Tab {
  faults = [];

  static async open(file, { fragment = "", dark = false, ...viewport } = {}) {
    const tab = new Tab();
    const page = (tab.page = await browser.newPage());
    page.on("pageerror", (error) => tab.faults.push(error.stack ?? String(error)));
    page.on(
      "console",
      (message) => ["error", "warn"].includes(message.type()) && tab.faults.push(message.text()),
    );
    page.on(
      "request",
      (request) =>
        /^(file|data|blob):/.test(request.url()) || tab.faults.push(`asked for ${request.url()}`),
    );
    page.on("dialog", (dialog) => dialog.accept());
    await page.setViewport({ width: 1280, height: 800, ...viewport });
    if (dark) await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
    await page.goto(pathToFileURL(file).href + fragment);
    await tab.ready();
    return tab;
  }

  /** Closes the tab when the test ends, which fails it if the page logged an error or used the network. */
  static async openIn(test, file, options) {
    const tab = await Tab.open(file, options);
    test.after(() => tab.close());
    return tab;
  }

  async ready() {
    await until(() =>
      this.page.evaluate(
        () =>
          !document.getElementById("archive") ||
          document.documentElement.matches("[data-ready], [data-failed]"),
      ),
    );
    assert.deepEqual(this.faults, []);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Forgets the work, so that the next tab starts afresh. */
  async close() {
    await this.page.evaluate(() => {
      if (window.lacksStorage) return;
      addEventListener("pagehide", () => localStorage.clear());
      document.addEventListener("visibilitychange", () => localStorage.clear());
    });
    await this.page.goto("about:blank");
    await this.page.close();
    assert.deepEqual(this.faults, []);
  }

  /** All that a reader can see. */
  text() {
    return this.page.evaluate(() => document.body.innerText.replaceAll("\u00a0", " "));
  }

  async sees(words) {
    const has = (text) => (words instanceof RegExp ? words.exec(text) : text.includes(words));
    return until(async () => has(await this.text())).catch(async () =>
      assert.fail(`${words} is not in:\n${await this.text()}\n${this.faults}`),
    );
  }

  /** The control that can be used now and has that name or label. */
  find(name) {
    const look = (wanted) =>
      [
        ...(document.querySelector("dialog:modal") ?? document).querySelectorAll(
          "button, input, select, textarea, label, [role=row], canvas",
        ),
      ].find(
        (each) =>
          each.checkVisibility() &&
          !each.disabled &&
          [
            each.dataset.name,
            each.ariaLabel,
            each.innerText?.trim(),
            each.innerText?.split("\n")[0],
          ].includes(wanted),
      );
    return until(
      async () => (await this.page.evaluateHandle(look, name)).asElement(),
      `a control called ${name}`,
    );
  }

  async click(...names) {
    for (const name of names) await (await this.find(name)).click();
  }

  async tap(...names) {
    for (const name of names) await (await this.find(name)).tap();
  }

  async press(...chords) {
    for (const chord of chords) {
      const keys = chord.split("+");
      for (const key of keys) await this.page.keyboard.down(key);
      for (const key of keys.reverse()) await this.page.keyboard.up(key);
    }
  }

  /** Returns a function from a cell to its middle on the screen, by looking at the picture. */
  async findCells(columns, rows) {
    const [left, top, right, bottom] = await this.page.$eval("#map canvas", (canvas) => {
      const { width, height } = canvas;
      const pixels = new Uint32Array(
        canvas.getContext("2d").getImageData(0, 0, width, height).data.buffer,
      );
      const [across, down] = [Array(width).fill(0), Array(height).fill(0)];
      for (const [i, pixel] of pixels.entries()) {
        if (pixel === pixels[0]) continue;
        across[i % width]++;
        down[Math.floor(i / width)]++;
      }
      const isMap = (counts) => counts.map((count, _, all) => count > Math.max(...all) * 0.6);
      const [xs, ys, box] = [isMap(across), isMap(down), canvas.getBoundingClientRect()];
      const at = (x, y) => [box.x + x / devicePixelRatio, box.y + y / devicePixelRatio];
      return [
        ...at(xs.indexOf(true), ys.indexOf(true)),
        ...at(xs.lastIndexOf(true), ys.lastIndexOf(true)),
      ];
    });
    return (x, y) => [
      left + ((x + 0.5) * (right - left)) / columns,
      top + ((y + 0.5) * (bottom - top)) / rows,
    ];
  }

  /** What a screen reader is told of the step or the result. */
  async hears(words) {
    const read = () =>
      this.page.$eval("#narration", (each) => each.textContent.replaceAll("\u00a0", " "));
    await until(async () => (await read()).includes(words)).catch(async () =>
      assert.equal(await read(), words),
    );
  }

  /** Returns what `act` has the page put on the clipboard. */
  async copy(act) {
    await this.page.evaluate(() => {
      window.copied = null;
      navigator.clipboard.writeText = async (text) => (window.copied = text);
    });
    await act();
    return until(() => this.page.evaluate(() => window.copied));
  }

  /** Drops files on the page, as a file manager does. */
  async drop(...files) {
    const given = files.map((file) => [path.basename(file), fs.readFileSync(file, "base64")]);
    await this.page.evaluate((given) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of given)
        dataTransfer.items.add(
          new File([Uint8Array.from(atob(text), (each) => each.charCodeAt(0))], name),
        );
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, given);
  }

  async drag(from, to) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to, { steps: 6 });
    await this.page.mouse.up();
  }

  async swipe(from, to) {
    await this.page.touchscreen.touchStart(...from);
    for (let i = 1; i <= 6; i++)
      await this.page.touchscreen.touchMove(
        ...from.map((each, axis) => each + ((to[axis] - each) * i) / 6),
      );
    // A finger that lifts while moving flings, and the browser spends the next tap on stopping that.
    await sleep(150);
    await this.page.touchscreen.touchEnd();
  }

  /** Returns the path of the file that `act` has the browser save. */
  async download(act) {
    for (const name of fs.readdirSync(downloads)) fs.rmSync(path.join(downloads, name));
    await act();
    const name = await until(() => {
      const names = fs.readdirSync(downloads);
      return (
        names.length === 1 &&
        !/^\.|\.(crdownload|part)$/.test(names[0]) &&
        fs.statSync(path.join(downloads, names[0])).size > 0 &&
        names[0]
      );
    }, "a download");
    return write(`saved-${++pages}/${name}`, fs.readFileSync(path.join(downloads, name)));
  }
}
