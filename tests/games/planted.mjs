// Seeded faults in public games: each is found as one finding, and nothing else is new. A test run
// plants a few; with PATHTIDE_ALL_FAULTS there are 200.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as faults from "./faults.mjs";
import { Game, Random, skip } from "./rig.mjs";

const MOST_TRIES = 5000;

const plans = {
  tuxemon: [
    [faults.wallOffTeleport, 8, 70],
    [faults.misspellTeleport, 4, 40],
  ],
  hawkthorne: [
    [faults.raiseLedge, 1, 35],
    [faults.boxIn, 0, 15],
    [faults.removeKey, 1, 10],
    [faults.misspellDoor, 1, 20],
  ],
  threadbare: [[faults.misspellScene, 1, 10]],
};

function* choose(game, plant, count) {
  const random = new Random(+(process.env.PATHTIDE_SEED ?? 1));
  const seen = new Set();
  for (let tries = 0; seen.size < count; tries++) {
    assert.ok(tries < MOST_TRIES, `only ${seen.size} faults could be planted`);
    const fault = plant(game, random);
    if (fault && seen.size < seen.add(fault.file + fault.what).size) yield fault;
  }
}

for (const [name, plan] of Object.entries(plans)) {
  let game;
  test(`${name} passes once its findings are accepted`, { skip }, () => {
    game = new Game(name);
    game.before = game.check("--accept");
    const after = game.check("--strict");
    assert.deepEqual(after.faults, []);
    assert.equal(after.status, 0);
  });

  for (const [plant, few, all] of plan) {
    const count = process.env.PATHTIDE_ALL_FAULTS ? all : few;
    if (count === 0) continue;
    test(`${name}: ${count} × ${plant.name}`, { skip }, () => {
      const wrong = [];
      for (const fault of choose(game, plant, count)) {
        const { status, faults: found } = game.checkWith(fault.file, fault.text);
        const isNamed =
          found[0]?.rule === fault.rule && (fault.isFoundElsewhere || found[0].file === fault.file);
        if (status !== 1 || found.length !== 1 || !isNamed)
          wrong.push(
            `${fault.file}, ${fault.what}: ${found.map((each) => `${each.file} ${each.message}`).join(" | ")}`,
          );
      }
      assert.equal(wrong.join("\n"), "");
    });
  }
}
