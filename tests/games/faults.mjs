// Ways to break a game. Each gives {file, text, rule, what} for a fault that the reference
// confirms, or nothing if its random choice was of no use.

import path from "node:path";
import { flood, listCells, readMap, simulate, writeLayer } from "./reference.mjs";

const HAWKTHORNE = { speed: 300, jump: 670, gravity: 2187.5 };
const KINDS_OF_TILE = 26; // in a row of its collision tiles; the first of each is a whole one

function misspell(random, name) {
  const at = random.below(name.length - 1);
  const slips = [name[at] + name[at], "", name[at] === "q" ? "z" : "q"];
  return name.slice(0, at) + random.pick(slips) + name.slice(at + 1);
}

// A map that had no finding before, so that what is found is new.
function pickMap(game, random, ending = ".tmx") {
  const troubled = new Set(game.before.faults.map((finding) => finding.file));
  const file = random.pick(
    game.before.files
      .map((each) => each.file)
      .filter((name) => name.endsWith(ending) && !troubled.has(name)),
  );
  return { file, text: game.read(file) };
}

const findTeleport = (object) =>
  Object.values(object.has).find((v) => v?.startsWith("transition_teleport"));
const isWalkedInto = (object) =>
  findTeleport(object) && Object.values(object.has).includes("is char_at player");

// Cells that are surely walls, and those that may hinder in some way.
function findTuxemonWalls(game, file, map) {
  const ofType = (type) => map.objects.filter((object) => object.type === type);
  const sure = new Set(ofType("collision").flatMap((object) => listCells(map, object)));
  const special = new Set();
  for (const set of map.tilesets.filter((each) => each.source)) {
    const text = game.read(path.join(path.dirname(file), set.source));
    for (const [, id, body] of text.matchAll(/<tile id="(\d+)"[^>]*>(.*?)<\/tile>/gs)) {
      if (/(enter|exit)_from|<object/.test(body)) special.add(+set.firstgid + +id);
    }
  }
  const maybe = new Set(sure);
  for (const layer of map.layers)
    layer.ids.forEach((id, cell) => special.has(id) && maybe.add(cell));
  for (const line of ofType("collision-line")) {
    const points = line.source
      .match(/points="([^"]*)"/)?.[1]
      .split(" ")
      .map((pair) => pair.split(",").map((n) => n / map.tile)) ?? [[0, 0]];
    const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    const box = {
      x: line.x + left - 1,
      y: line.y + top - 1,
      w: Math.max(...xs) - left + 2,
      h: Math.max(...ys) - top + 2,
    };
    for (const cell of listCells(map, box)) maybe.add(cell);
  }
  return { sure, maybe };
}

function grow({ x, y, w, h }, by) {
  return { x: x - by, y: y - by, w: w + 2 * by, h: h + 2 * by };
}

export function wallOffTeleport(game, random) {
  const { file, text } = pickMap(game, random);
  const map = readMap(text);
  const doors = map.objects.filter(isWalkedInto);
  const door = random.pick(doors);
  if (!door || door.rotation || findTeleport(door).includes(" " + path.basename(file))) return;
  const gap = random.below(2);
  const within = new Set(listCells(map, grow(door, gap)));
  const covered = new Set(listCells(map, grow(door, gap + 1)));
  const ring = [...covered].filter((cell) => !within.has(cell));
  const arrivals = game.before.links
    .filter((link) => link.to_file === file && link.to)
    .map((link) => link.to[1] * map.width + link.to[0]);
  // One fault only: the ring takes in no other door, one arrival at most, and cuts no way past it.
  const others = doors.filter((other) => other !== door).flatMap((other) => listCells(map, other));
  const { sure, maybe } = findTuxemonWalls(game, file, map);
  const around = listCells(map, grow(door, gap + 2)).filter(
    (cell) => !covered.has(cell) && !sure.has(cell),
  );
  const joined = flood(map, around.slice(0, 1), (cell) => !covered.has(cell) && !maybe.has(cell));
  const shut = new Set(arrivals.filter((cell) => covered.has(cell)));
  const near = new Set(listCells(map, grow(door, 1)));
  if (
    others.some((cell) => covered.has(cell)) ||
    others.length === 0 ||
    shut.size > 1 ||
    [...shut].some((cell) => !near.has(cell))
  )
    return;
  if (!around.every((cell) => joined.has(cell)) || !arrivals.some((cell) => joined.has(cell)))
    return;
  const reached = flood(
    map,
    listCells(map, door),
    (cell) => !sure.has(cell) && !ring.includes(cell),
  );
  if (![...reached].every((cell) => within.has(cell))) return;
  const walls = ring.map(
    (cell) =>
      `<object type="collision" x="${(cell % map.width) * map.tile}" y="${Math.floor(cell / map.width) * map.tile}" width="${map.tile}" height="${map.tile}"/>`,
  );
  const planted = text.replace(
    "</map>",
    `<objectgroup name="Collisions">${walls.join("")}</objectgroup></map>`,
  );
  return { file, text: planted, rule: "unreachable", what: `${door.name} walled in` };
}

export function misspellTeleport(game, random) {
  const { file, text } = pickMap(game, random);
  const door = random.pick(readMap(text).objects.filter(findTeleport));
  const name = door && findTeleport(door).match(/ (\w+)\.tmx/)[1];
  const slip = name && misspell(random, name);
  if (!slip || game.list(`/${slip}.tmx`).length > 0) return;
  const planted = text.replace(door.source, door.source.replace(` ${name}.tmx`, ` ${slip}.tmx`));
  return { file, text: planted, rule: "broken-link", what: `${name} as ${slip}` };
}

export function misspellDoor(game, random) {
  const { file, text } = pickMap(game, random);
  const door = random.pick(
    readMap(text).objects.filter((object) => object.has.level && object.has.to),
  );
  if (!door) return;
  const key = random.pick(["level", "to"]);
  const slip = misspell(random, door.has[key]);
  const exists =
    key === "level"
      ? game.list(`/${slip}.tmx`).length > 0
      : game.read(`maps/${door.has.level}.tmx`).includes(`name="${slip}"`);
  if (exists) return;
  const planted = door.source.replace(
    `name="${key}" value="${door.has[key]}"`,
    `name="${key}" value="${slip}"`,
  );
  return {
    file,
    text: text.replace(door.source, planted),
    rule: "broken-link",
    what: `${key} ${door.has[key]} as ${slip}`,
  };
}

export function misspellScene(game, random) {
  const { file, text } = pickMap(game, random, ".tscn");
  const uid = random.pick([...text.matchAll(/^next_scene = "uid:\/\/(\w+)"/gm)])?.[1];
  const slip = uid && misspell(random, uid);
  if (!slip || game.list(".tscn").some((name) => game.read(name).includes(`uid://${slip}"`)))
    return;
  return {
    file,
    text: text.replace(`next_scene = "uid://${uid}"`, `next_scene = "uid://${slip}"`),
    rule: "broken-link",
    what: `${uid} as ${slip}`,
  };
}

// From a map, or from those that the game file says that the game's code gives.
export function removeKey(game, random) {
  const maps = game
    .list(".tmx")
    .map((file) => ({ file, objects: readMap(game.read(file)).objects }));
  const door = random.pick(
    maps.flatMap((map) => map.objects.filter((object) => object.type === "door" && object.has.key)),
  );
  const name = door.has.key;
  const homes = maps.flatMap(({ file, objects }) =>
    objects
      .filter((object) => object.type === "key" && object.name === name)
      .map((key) => ({ file, key })),
  );
  const settings = JSON.parse(game.read("pathtide-game.json"));
  const fault = { rule: "locked-out", what: `key ${name}`, isFoundElsewhere: true };
  if (homes.length === 1)
    return {
      ...fault,
      file: homes[0].file,
      text: game.read(homes[0].file).replace(homes[0].key.source, ""),
    };
  if (homes.length > 0 || !settings.keys.includes(name)) return;
  return {
    ...fault,
    file: "pathtide-game.json",
    text: JSON.stringify({ ...settings, keys: settings.keys.filter((key) => key !== name) }),
  };
}

// A side view without springs or moving platforms, with one of its doors or pickups.
function pickSideView(game, random) {
  const { file, text } = pickMap(game, random);
  const map = readMap(text);
  const layer = map.layers.find((each) => each.name === "collision");
  const first = +map.tilesets.find((set) => set.name === "collisions")?.firstgid;
  const thing = random.pick(
    map.objects.filter(
      (object) =>
        (object.type === "door" && object.has.level && object.h <= 3) || object.type === "material",
    ),
  );
  if (!layer || !thing || /floorspace|movingplatform|bouncer|trampoline/.test(text)) return;
  const doors = map.objects.filter((object) => object.type === "door");
  // A door that lies on another is the same way out.
  const others = doors
    .filter((door) => door !== thing)
    .flatMap((door) => listCells(map, grow(door, 1)));
  if (listCells(map, thing).some((cell) => others.includes(cell))) return;
  const names = game.list(".tmx").flatMap((name) =>
    readMap(game.read(name))
      .objects.filter((object) => `maps/${object.has.level}.tmx` === file)
      .map((object) => object.has.to),
  );
  const entrances = doors.filter(
    (door) => door !== thing && (door.name === "main" || names.includes(door.name)),
  );
  return entrances.length > 0 && { file, map, layer, first, thing, entrances };
}

function isOutOfReach({ map, first, entrances }, ids, area) {
  const grips = new Set(
    map.objects
      .filter((object) => /climbable|breakable_block/.test(object.type))
      .flatMap((object) => listCells(map, { ...object, y: object.y - 1, h: object.h + 1 })),
  );
  const isSolid = (cell) => ids[cell] === first;
  const holds = (cell) => grips.has(cell) || ids[cell] > 0 || ids[cell + map.width] > 0;
  const touched = simulate(
    map,
    entrances.flatMap((door) => listCells(map, door)),
    HAWKTHORNE,
    isSolid,
    holds,
  );
  return !listCells(map, area).some((cell) => touched.has(cell));
}

export function raiseLedge(game, random) {
  const view = pickSideView(game, random);
  if (!view) return;
  const { file, map, layer, first, thing } = view;
  const rise = 7 + random.below(3);
  const raised = { ...thing, y: thing.y - rise };
  const ledge = listCells(map, { ...raised, y: Math.ceil(raised.y + raised.h - 0.01), h: 1 });
  if (
    raised.y < 1 ||
    listCells(map, grow(raised, 1))
      .concat(ledge)
      .some((cell) => layer.ids[cell] > 0)
  )
    return;
  const ids = layer.ids.map((id, cell) => (ledge.includes(cell) ? first + KINDS_OF_TILE : id));
  if (isOutOfReach(view, layer.ids, thing) || !isOutOfReach(view, ids, raised)) return;
  const moved = thing.source.replace(/ y="[^"]*"/, ` y="${raised.y * map.tile}"`);
  return {
    file,
    text: writeLayer(map.text, layer, ids).replace(thing.source, moved),
    rule: "unreachable",
    what: `${thing.name} at ${thing.x.toFixed()} raised by ${rise}`,
  };
}

// Only in the open, so that the box can be jumped over and cuts off nothing else.
export function boxIn(game, random) {
  const view = pickSideView(game, random);
  if (!view) return;
  const { file, map, layer, first, thing } = view;
  const within = listCells(map, thing);
  const box = listCells(map, grow(thing, 1)).filter((cell) => !within.includes(cell));
  const clearance = listCells(map, {
    x: thing.x - 4,
    y: thing.y - 5,
    w: thing.w + 8,
    h: thing.h + 4.9,
  });
  const neighbours = map.objects
    .filter((object) => object !== thing && !/sprite|enemy|info/.test(object.type))
    .flatMap((object) => listCells(map, object));
  if (
    thing.y < 5 ||
    thing.h > 2 ||
    clearance.some((cell) => layer.ids[cell] > 0 || neighbours.includes(cell))
  )
    return;
  const ids = layer.ids.map((id, cell) => (box.includes(cell) ? first : id));
  if (isOutOfReach(view, layer.ids, thing) || !isOutOfReach(view, ids, thing)) return;
  return {
    file,
    text: writeLayer(map.text, layer, ids),
    rule: "unreachable",
    what: `${thing.name} at ${thing.x.toFixed()} boxed in`,
  };
}
