// A lesson's page, from its start to a marked file.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  ask,
  exportPage,
  finish,
  listDocuments,
  phone,
  readDocument,
  Tab,
  writeDocument,
} from "./rig.mjs";

after(finish);

const map = {
  world: { kind: "grid", rows: [".....", "..#..", "....."] },
  start: [0, 1],
  goal: [4, 1],
  search: { algorithm: "bfs" },
};
const cutOff = {
  text: "Cut the goal off.",
  check: ["edits <= 2", "found == 0"],
  answer: [
    {
      block: [
        [2, 0],
        [2, 2],
      ],
    },
  ],
};

test("every kind of step, by touch and keys", async (t) => {
  const steps = [
    { text: "Read this." },
    { text: "Take two steps.", watch: 2 },
    { text: "Which is next?", at: 1, predict: 1 },
    { text: "How many moves?", ask: "moves" },
    cutOff,
  ];
  const tab = await Tab.openIn(
    t,
    exportPage(writeDocument("lesson", { ...map, lesson: { steps } })),
    phone,
  );
  await tab.tap("next-step");
  await tab.sees("Take two steps.");
  await tab.tap("forward", "forward", "next-step");
  await tab.sees("Predict step 2");
  await tab.page.touchscreen.tap(...(await tab.findCells(5, 3))(0, 0));
  await tab.tap("next-step");

  await tab.sees("How many moves?");
  await tab.reload();
  await tab.press("End");
  await tab.hears("The path is (0, 1), ");
  assert.doesNotMatch(await tab.text(), /6 moves/);
  await (await tab.find("lesson-answer")).type("6\n");
  await tab.sees("Right.");
  await tab.tap("next-step");
  await tab.sees(cutOff.text);
  const cell = await tab.findCells(5, 3);
  for (const y of [0, 2]) await tab.page.touchscreen.tap(...cell(2, y));
  await tab.tap("check");
  await tab.sees("Right.");
});

test("homework becomes a file that is marked", async (t) => {
  const steps = [
    { text: "Which is first?", predict: 1 },
    { text: "How many paths are found?", ask: "found" },
    { text: "How many moves?", ask: "moves" },
    cutOff,
  ];
  const file = writeDocument("homework", { ...map, lesson: { homework: true, steps } });
  const tab = await Tab.openIn(t, exportPage(file));
  await (await tab.find("student")).type("Zoë 李\n");
  await tab.sees("Predict step 1");
  await tab.page.click('[data-name="candidates"] .table-body .table-row');
  await tab.click("next-step");
  for (const [question, answer] of [
    ["paths", "1"],
    ["moves", "99"],
  ]) {
    await tab.sees(`How many ${question}`);
    await (await tab.find("lesson-answer")).type(`${answer}\n`);
    await tab.click("next-step");
  }
  await tab.sees(cutOff.text);
  const cell = await tab.findCells(5, 3);
  for (const y of [0, 2]) await tab.page.mouse.click(...cell(2, y));
  await tab.click("check");

  const marks = ask("grade", file, await tab.download(() => tab.click("next-step")));
  const [{ student, score }] = marks.results;
  assert.deepEqual([student, score], ["Zoë 李", 3]);
});

test("a reload keeps the guesses and the edits of the step", async (t) => {
  const steps = [{ text: "Which are next?", at: 1, predict: 3 }, cutOff];
  const file = writeDocument("resumed", { ...map, lesson: { homework: true, steps } });
  const tab = await Tab.openIn(t, exportPage(file));
  await (await tab.find("student")).type("Ann\n");
  // The student's variant decides which row is right.
  let firstTries = 0;
  for (const step of [2, 3, 4]) {
    await tab.sees(`Predict step ${step}`);
    let tries = 0;
    while ((await tab.text()).includes(`Predict step ${step}`)) {
      await tab.page.click(`[data-name="candidates"] .table-body .table-row:nth-child(${++tries})`);
      await tab.reload();
    }
    firstTries += tries === 1;
  }
  await tab.click("next-step");
  await tab.sees(cutOff.text);
  for (const y of [0, 2]) {
    await tab.page.mouse.click(...(await tab.findCells(5, 3))(2, y));
    await tab.reload();
  }
  await tab.click("check");
  const marks = ask("grade", file, await tab.download(() => tab.click("next-step")));
  assert.ok(Math.abs(marks.results[0].score - (1 + firstTries / 3)) < 0.01);
});

test("a second tab loses no answer", async (t) => {
  const steps = ["found", "moves"].map((term) => ({ text: `Give ${term}.`, ask: term }));
  const page = exportPage(writeDocument("twice", { ...map, lesson: { homework: true, steps } }));
  const tabs = [await Tab.openIn(t, page), await Tab.openIn(t, page)];
  for (const [i, tab] of tabs.entries()) {
    await tab.page.bringToFront();
    await (await tab.find("student")).type("Ann\n");
    await tab.sees(steps[i].text);
    await (await tab.find("lesson-answer")).type(`${i + 7}\n`);
    if (i === 0) await tab.click("next-step").then(() => tab.sees(steps[1].text));
  }
  const saved = await tabs[1].download(() => tabs[1].click("next-step"));
  assert.deepEqual(readDocument(saved).answers, ["7", "8"]);
});

test("every lesson begins", async () => {
  for (const file of listDocuments("lessons")) {
    const tab = await Tab.open(exportPage(file));
    await tab.sees(readDocument(file).lesson.steps[0].text);
    await tab.close();
  }
});
