// The whole editor as a page.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import {
  ask,
  cli,
  example,
  exportPage,
  finish,
  folder,
  phone,
  player,
  readDocument,
  root,
  Tab,
  write,
  writeDocument,
} from "./rig.mjs";

after(finish);

const rows = [".....", "..#..", "....."];
const small = exportPage(
  writeDocument("small", { world: { kind: "grid", rows }, start: [0, 1], goal: [4, 1] }),
  "--page",
  "full",
);

test("edit, undo, reload, save, and open that in the command line", async (t) => {
  const tab = await Tab.openIn(t, small, { fragment: "#step=end" });
  const cell = await tab.findCells(5, 3);
  await tab.drag(cell(2, 0), cell(3, 0));
  await tab.page.mouse.click(...cell(2, 2));
  await tab.hears("No path");
  await tab.press("Control+z");
  await tab.hears("path of 6 moves");
  await tab.reload();
  const saved = await tab.download(() => tab.press("Control+s"));
  assert.deepEqual(readDocument(saved).world.rows, ["..##.", "..#..", "....."]);
  assert.equal(ask("search", saved).cost, 6);
});

test("a level is saved under one name, again and after a reload", async (t) => {
  const tab = await Tab.openIn(t, player);
  await tab.drop(path.join(root, "resources/examples/cellar.tmx"));
  await tab.sees("cellar.tmx");
  for (const reloads of [false, false, true]) {
    if (reloads) await tab.reload();
    const saved = await tab.download(() => tab.click("save"));
    assert.deepEqual(
      [path.basename(saved), readDocument(saved).source.path],
      ["cellar.pathtide", "cellar.tmx"],
    );
  }
});

test("a level keeps its layers' roles through a reload", async (t) => {
  const tab = await Tab.openIn(t, player);
  await tab.drop(path.join(root, "resources/examples/cellar.tmx"));
  await tab.sees("cellar.tmx");

  await tab.sees("Things/Player");
  await tab.page.waitForFunction(() => Object.values(sessionStorage).join().includes('"files"'));
  await tab.reload();
  await tab.click("Walls and Layers of the Level");
  await tab.sees("Things/Player");
});

test("a phone edits by touch", async (t) => {
  const tab = await Tab.openIn(t, small, { ...phone, fragment: "#step=end" });
  const cell = await tab.findCells(5, 3);
  await tab.swipe(cell(3, 0), cell(3, 2));
  await tab.hears("No path");
  await tab.tap("undo");
  await tab.hears("path of 6 moves");
  assert.ok((await tab.page.evaluate(() => document.documentElement.scrollWidth)) <= phone.width);
});

test("a link carries the map", async () => {
  const sender = await Tab.open(exportPage(example("romania"), "--page", "full"));
  const link = new URL(await sender.copy(() => sender.click("share", "Copy a Link")));
  await sender.close();
  for (const [fragment, words] of [
    [`${link.hash}&step=end`, "Arad → Sibiu"],
    [link.hash.slice(0, -40), "damaged"],
  ]) {
    const tab = await Tab.open(player, { fragment });
    await tab.sees(words);
    await tab.close();
  }
});

test("a link asks before it replaces unsaved work", async (t) => {
  const tab = await Tab.openIn(t, player);
  const link = new URL(await tab.copy(() => tab.click("share", "Copy a Link")));
  await tab.click("home", "Forest detour");
  await tab.sees("Save");
  await tab.click("map-menu", "Clear");
  await tab.page.evaluate((fragment) => (location.hash = fragment), link.hash);
  await tab.click("Discard");
  await tab.sees("Around the wall");
});

test("a typed graph is read and laid out", async (t) => {
  const tab = await Tab.openIn(t, player);
  await tab.click("main-menu", "Paste or Type a Map or Graph…");
  await (await tab.page.waitForSelector("dialog[open] textarea")).type("S A 2\nA G 3\nS G 9");
  await tab.sees("3 nodes");
  await tab.click("accept", "dijkstra");
  await tab.press("End");
  await tab.hears("costs 5");
});

test("a dropped level is diagnosed as on the command line", async (t) => {
  const level = path.join(root, "resources/examples/cellar.tmx");
  const tab = await Tab.openIn(t, player);
  await tab.drop(level);
  await tab.sees(/cellar/i);
  await tab.click("diagnose-view");
  const { findings } = ask("check", level);
  assert.ok(findings.length > 0);
  for (const { message } of findings) await tab.sees(message);
});

test("Home, Compare and Learn", async (t) => {
  const tab = await Tab.openIn(t, player);
  await tab.click("home", "Roads of Romania", "audit");
  await tab.sees(/consistent/i);
  await tab.click("table");
  await tab.sees("Sibiu");
  await tab.click("compare");
  await tab.sees("Comparing 2");
});

test("long work shows, and is cancelled", async (t) => {
  const file = path.join(folder, "crowd.pathtide");
  cli("generate", "maze", "--size", "401x401", "-o", file);
  const agents = Array.from({ length: 190 }, (_, i) => ({
    start: [1 + 2 * i, 1],
    goal: [399 - 2 * i, 399],
  }));
  fs.writeFileSync(
    file,
    JSON.stringify({ ...readDocument(file), agents, crowd: { policy: "cbs" } }),
  );
  const tab = await Tab.openIn(t, player);
  await tab.drop(file);
  await tab.sees("401 × 401");
  await tab.click("agents-view", "Cancel");
  await tab.click("search-view");
  await tab.press("End");
  await tab.hears("Found a path");
});

test("it works in a browser without storage, and that cannot suspend a job", async (t) => {
  const lack =
    "window.lacksStorage = true; delete WebAssembly.Suspending; delete WebAssembly.promising; for (const area of ['localStorage', 'sessionStorage']) Object.defineProperty(window, area, { get() { throw new Error(); } });";
  const page = write(
    "old.html",
    fs.readFileSync(small, "utf8").replace("<body>", `<body><script>${lack}</script>`),
  );
  const tab = await Tab.openIn(t, page, { fragment: "#step=end" });
  await tab.page.mouse.click(...(await tab.findCells(5, 3))(2, 1));
  await tab.hears("path of 4 moves");
  await tab.sees("cannot keep your work");
  assert.equal(ask("search", await tab.download(() => tab.click("save"))).cost, 4);
});

test("too large a map is refused with the reason", async (t) => {
  const tab = await Tab.openIn(t, player);
  await tab.drop(
    write(
      "wide.map",
      `type octile\nheight 2\nwidth 4000\nmap\n${`${".".repeat(4000)}\n`.repeat(2)}`,
    ),
  );
  await tab.sees("4000 × 2 cells is too large; the limit is 2048 × 2048");
});
