// A figure in an article.

import assert from "node:assert/strict";
import path from "node:path";
import { after, test } from "node:test";
import { example, exportPage, finish, phone, Tab, until, write, writeDocument } from "./rig.mjs";

after(finish);

const map = {
  world: { kind: "grid", rows: [".....", "..#..", "....."] },
  start: [0, 1],
  goal: [4, 1],
};
const ALL_CONTROLS = "algorithms,moves,detail,speed,counters,legend,explanation,frontier,code";

for (const device of ["mouse", "touch"]) {
  test(`walls toggle and markers drag, by ${device}`, async (t) => {
    const tab = await Tab.openIn(t, exportPage(writeDocument(device, map)), {
      ...phone,
      fragment: "#step=end",
    });
    await tab.hears("path of 6 moves");
    const cell = await tab.findCells(5, 3);
    await (device === "mouse"
      ? tab.page.mouse.click(...cell(2, 1))
      : tab.page.touchscreen.tap(...cell(2, 1)));
    await tab.hears("path of 4 moves");
    await tab[device === "mouse" ? "drag" : "swipe"](cell(4, 1), cell(1, 2));
    await tab.hears("path of 2 moves");
    await tab.click("main-menu", "Put the Map Back");
    await tab.hears("path of 6 moves");
  });
}

test("it plays, and scrubs by keys and mouse", async (t) => {
  const tab = await Tab.openIn(t, exportPage(example("romania")), { fragment: "#step=2" });
  await tab.hears("step 2 of 6. Took Sibiu");
  await tab.press("ArrowRight");
  await tab.hears("step 3 of 6. Took Rimnicu Vilcea");
  await tab.click("first", "play");
  await tab.hears("costs 418");
  await tab.click("scrubber");
  await tab.hears("step 3 of 6");
});

test("it has the author's controls, and fits its frame", async (t) => {
  const bare = await Tab.openIn(t, exportPage(example("dungeon"), "--controls", "none"));
  assert.doesNotMatch(await bare.text(), /Dijkstra|visited|Frontier|Took/);
  const tab = await Tab.openIn(t, exportPage(example("dungeon"), "--controls", ALL_CONTROLS));
  for (const words of ["Dijkstra", "8-way", "Numbers", "visited", "Frontier", "while frontier"])
    await tab.sees(words);
  for (const [width, height] of [
    [320, 480],
    [480, 320],
    [1600, 900],
  ]) {
    await tab.page.setViewport({ width, height, deviceScaleFactor: 2 });
    await until(() =>
      tab.page.$eval(
        "#map canvas",
        (canvas) => Math.abs(canvas.width - 2 * canvas.parentElement.clientWidth) <= 2,
      ),
    );
    for (const name of ["play", "scrubber", "main-menu"]) {
      const box = await (await tab.find(name)).boundingBox();
      assert.ok(
        box.x >= 0 && box.x + box.width <= width && box.y + box.height <= height,
        `${name} at ${width}`,
      );
    }
  }
});

test("it plays its storyboard", async (t) => {
  const tab = await Tab.openIn(t, exportPage(example("bfs-against-astar")));
  await tab.sees(/[1-9]\.\d of 30 s/);
  await tab.click("Try It");
  await tab.sees(/Step \d+ of 227/);
});

test("several share an article", async (t) => {
  const pages = [example("romania"), writeDocument("second", map)].map((file) =>
    path.basename(exportPage(file)),
  );
  const tab = await Tab.openIn(
    t,
    write(
      "article.html",
      pages
        .map((name) => `<iframe src="${name}#step=end" width="500" height="380"></iframe>`)
        .join(""),
    ),
  );
  for (const [i, words] of ["costs 418", "path of 6 moves"].entries())
    await until(async () =>
      (await tab.page.frames()[i + 1].$eval("#narration", (each) => each.textContent)).includes(
        words,
      ),
    );
});

test("a document's text stays text", async (t) => {
  const names = ["</script><img src=x>", "<!--<script>", "東京 & Київ"];
  const text = `digraph { "${names[0]}" -> "${names[1]}" -> "${names[2]}" }`;
  const page = exportPage(
    write("names.dot", text),
    "--from",
    names[0],
    "--to",
    names[2],
    "--title",
    "</title><b>",
    "--page",
    "full",
  );
  const tab = await Tab.openIn(t, page, { fragment: "#step=end" });
  await tab.sees(names.join(" → "));
  assert.equal(await tab.page.$("img"), null);
});
