// The web page in Chromium: its size, its start, its frames, and its searches beside native ones.
// Its argument is the program evaluation-time.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  cli,
  example,
  exportPage,
  finish,
  folder,
  listDocuments,
  player,
  Tab,
  until,
} from "../web/rig.mjs";

const ROUNDS = 5;
const FRAMES = 120;
const SIDE = 1024;

const row = (...cells) =>
  console.log(
    cells.map((cell, i) => String(cell)[i ? "padStart" : "padEnd"](i ? 12 : 30)).join(""),
  );

async function repeat(measure) {
  const figures = [];
  for (let round = 0; round < ROUNDS; round++) figures.push(await measure());
  return figures.sort((a, b) => a - b);
}

async function measureStart() {
  row("Page", "Bytes", "Median ms", "Slowest");
  for (const [name, file] of [
    ["Romania, exported", exportPage(example("romania"))],
    ["The whole editor", player],
  ]) {
    const times = await repeat(async () => {
      const tab = await Tab.open(file);
      const time = await tab.page.evaluate(
        () => performance.getEntriesByName("ready")[0].startTime,
      );
      await tab.close();
      return time;
    });
    row(name, fs.statSync(file).size, times[ROUNDS >> 1].toFixed(0), times.at(-1).toFixed(0));
  }
}

/** Runs in the page. Playback is begun again whenever it ends. */
async function timeFrames(count) {
  const control = (name) => document.querySelector(`#timeline [data-name="${name}"]`);
  const times = [];
  while (times.length <= count) {
    if (control("play").ariaLabel.startsWith("Play")) control("play").click();
    times.push(await new Promise(requestAnimationFrame));
  }
  return (1000 * count) / (times.at(-1) - times[0]);
}

async function measureFrames() {
  row("Frames a second, 1280 × 800", "Plain", "Dense");
  for (const file of listDocuments("examples")) {
    const rates = [];
    for (const deviceScaleFactor of [1, 2]) {
      const tab = await Tab.open(exportPage(file, "--page", "full"), { deviceScaleFactor });
      await sleep(300);
      rates.push((await tab.page.evaluate(timeFrames, FRAMES)).toFixed(1));
      await tab.close();
    }
    row(path.basename(file, ".pathtide"), ...rates);
  }
}

async function measureSearches() {
  row(`Search, ${SIDE} × ${SIDE}`, "Page ms", "Native ms", "Ratio");
  for (const kind of ["maze", "caves", "terrain"]) {
    const file = path.join(folder, `${kind}.pathtide`);
    cli("generate", kind, "--size", `${SIDE}x${SIDE}`, "--moves", "8", "-o", file);
    const tab = await Tab.open(exportPage(file, "--page", "full"), { fragment: "#step=0" });
    await tab.page.evaluate(() =>
      new PerformanceObserver((list) =>
        window.jobs?.push(...list.getEntriesByName("Searching…")),
      ).observe({
        type: "measure",
      }),
    );
    const timeJob = async (algorithm) => {
      await tab.page.evaluate(() => (window.jobs = []));
      await tab.click(algorithm);
      await until(() => tab.page.evaluate(() => window.jobs.length));
      await tab.press("Home");
      await sleep(800);
      return tab.page.evaluate(() => window.jobs[0].duration);
    };
    for (const algorithm of ["bfs", "dijkstra", "astar"]) {
      const [inPage] = await repeat(() => timeJob("greedy").then(() => timeJob(algorithm)));
      const native = Number(execFileSync(process.argv[2], [file, algorithm]));
      row(
        `${kind}, ${algorithm}`,
        inPage.toFixed(1),
        native.toFixed(1),
        (inPage / native).toFixed(2),
      );
    }
    await tab.close();
  }
}

try {
  for (const measure of [measureStart, measureFrames, measureSearches]) {
    await measure();
    console.log();
  }
} finally {
  await finish();
}
