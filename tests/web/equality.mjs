// The page finds what the command line finds, and saves the same bytes, on every example.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { gunzipSync } from "node:zlib";
import {
  ask,
  cli,
  example,
  exportPage,
  finish,
  folder,
  listDocuments,
  player,
  readDocument,
  root,
  Tab,
  until,
  write,
} from "./rig.mjs";

after(finish);

const ALGORITHMS = {
  bfs: "BFS",
  dfs: "DFS",
  dijkstra: "Dijkstra",
  greedy: "Greedy",
  astar: "A*",
};
const MORE_ALGORITHMS = {
  "bi-bfs": "Bidirectional BFS",
  "bi-astar": "Bidirectional A*",
  iddfs: "Iterative deepening",
  idastar: "IDA*",
  jps: "Jump point search",
  theta: "Theta*",
  "dstar-lite": "D* Lite",
  flow: "Flow field",
  ucs: "Uniform-cost",
  "bellman-ford": "Bellman-Ford",
  "hill-climbing": "Hill climbing",
  beam: "Beam search",
};

async function compareSearch(tab, file, algorithm) {
  const native = ask("search", file, "--algorithm", algorithm);
  await tab.click(
    ...(ALGORITHMS[algorithm] ? [algorithm] : ["more-algorithms", MORE_ALGORITHMS[algorithm]]),
  );
  const steps = native.expanded.toLocaleString("en");
  const title = {
    ...ALGORITHMS,
    ...MORE_ALGORITHMS,
    bfs: "Breadth-first",
    dfs: "Depth-first",
    greedy: "Greedy best-first",
  }[algorithm];
  await until(
    () =>
      tab.page.$eval(
        '[data-name="algorithm-title"]',
        (each, title) => each.textContent.startsWith(title),
        title,
      ),
    title,
  );
  await tab.sees(new RegExp(`Step [\\d,]+ of ${steps}\\n`));
  await tab.press("End");
  await tab.hears(`${title}, step ${steps} of ${steps}. ${native.message}`);
  if (native.found && typeof native.path[0] === "string") {
    assert.equal(await tab.copy(() => tab.click("copy-ids")), native.path.join(", "));
  }
}

function assertSameBytes(saved, native) {
  assert.equal(fs.readFileSync(saved, "utf8"), fs.readFileSync(native, "utf8"));
}

for (const file of listDocuments("examples")) {
  test(path.basename(file), async (t) => {
    const document = readDocument(file);
    const native = path.join(folder, path.basename(file));
    const tab = await Tab.openIn(t, player);
    await tab.drop(file);
    await tab.sees(document.title);
    const saved = await tab.download(() => tab.click("save"));
    // The editor places a start and a goal where a document has none.
    const { start, goal } = readDocument(saved);
    cli(
      "convert",
      write(`given/${path.basename(file)}`, JSON.stringify({ start, goal, ...document })),
      native,
    );
    assertSameBytes(saved, native);

    if (document.agents) {
      cli("agents", file, "--plan", `${native}.txt`);
      await tab.click("agents-view");
      await tab.sees(/Tick \d+ of [1-9]/);
      assertSameBytes(
        await tab.download(() => tab.click("share", "Agents’ Plan")),
        `${native}.txt`,
      );
    }
    if (document.world.kind === "platformer") {
      cli("bake", file, "-o", `${native}.json`);
      const baked = await tab.download(() => tab.click("share", "Navigation Graph for a Game"));
      const { nodes, links } = readDocument(`${native}.json`);
      assert.ok(links.length > 0);
      assert.deepEqual([readDocument(baked).nodes, readDocument(baked).links], [nodes, links]);
    }
    if (!document.start) return;
    await tab.click("search-view");
    if ((await tab.text()).includes("Comparing")) await tab.click("compare");
    for (const algorithm of Object.keys(ALGORITHMS)) await compareSearch(tab, file, algorithm);
  });
}

test("the page names no folder of this machine", () => {
  const [, archive] = /octet-stream">([^<]*)/.exec(fs.readFileSync(player, "utf8"));
  const contents = gunzipSync(Buffer.from(archive, "base64"));
  assert.ok(contents.includes("pathtide.wasm"));
  for (const local of [root, "/.cache/"]) assert.ok(!contents.includes(local), local);
});

test("every other algorithm", async (t) => {
  const file = write(
    "small.pathtide",
    JSON.stringify({
      ...readDocument(example("courtyard")),
      start: [0, 0],
      goal: [5, 1],
      world: { kind: "grid", moves: "8", rows: ["..#...", "..#.#.", "....#."] },
    }),
  );
  const tab = await Tab.openIn(t, exportPage(file, "--page", "full"));
  for (const algorithm of Object.keys(MORE_ALGORITHMS)) await compareSearch(tab, file, algorithm);
});
