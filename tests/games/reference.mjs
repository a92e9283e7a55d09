// A reader of TMX, a flood and a jump simulator that share nothing with Pathtide's.

import { deflateSync, inflateSync } from "node:zlib";

function readAttributes(tag) {
  return Object.fromEntries([...tag.matchAll(/(\w+)="([^"]*)"/g)].map((m) => [m[1], m[2]]));
}

export function readMap(text) {
  const head = readAttributes(text.match(/<map [^>]*>/)[0]);
  const [width, height, tile] = [+head.width, +head.height, +head.tilewidth];
  const objects = [...text.matchAll(/<object [^>]*?(\/>|>.*?<\/object>)/gs)].map(([source]) => {
    const own = readAttributes(source.match(/<object [^>]*>/)[0]);
    const properties = [...source.matchAll(/<property [^>]*>/g)].map(([tag]) =>
      readAttributes(tag),
    );
    const [x, y, w, h] = [own.x, own.y, own.width, own.height].map((n) => (n ?? 0) / tile);
    return {
      ...own,
      source,
      x,
      y,
      w,
      h,
      has: Object.fromEntries(properties.map((p) => [p.name, p.value])),
    };
  });
  const layers = [...text.matchAll(/(<layer [^>]*>).*?<data ([^>]*)>(.*?)<\/data>/gs)].map((m) => {
    const isText = m[2].includes("csv");
    const bytes = isText ? null : inflateSync(Buffer.from(m[3], "base64"));
    const ids = isText
      ? m[3].split(",").map(Number)
      : Array.from({ length: width * height }, (_, i) => bytes.readUInt32LE(4 * i));
    return {
      name: readAttributes(m[1]).name,
      source: m[3],
      isText,
      ids: ids.map((id) => id & 0xfffffff),
    };
  });
  const tilesets = [...text.matchAll(/<tileset [^>]*>/g)].map(([tag]) => readAttributes(tag));
  return { text, width, height, tile, objects, layers, tilesets };
}

export function writeLayer(text, layer, ids) {
  const packed = deflateSync(Buffer.from(Uint32Array.from(ids).buffer)).toString("base64");
  const at = text.indexOf(
    layer.source,
    text.search(new RegExp(`<layer [^>]*name="${layer.name}"`)),
  );
  return (
    text.slice(0, at) + (layer.isText ? ids.join() : packed) + text.slice(at + layer.source.length)
  );
}

// Cells are numbered row by row.
export function listCells(map, { x, y, w, h }) {
  const cells = [];
  for (
    let row = Math.max(Math.floor(y), 0);
    row < Math.min(y + Math.max(h, 0.01), map.height);
    row++
  ) {
    for (
      let column = Math.max(Math.floor(x), 0);
      column < Math.min(x + Math.max(w, 0.01), map.width);
      column++
    )
      cells.push(row * map.width + column);
  }
  return cells;
}

export function flood(map, seeds, isOpen) {
  const seen = new Set(seeds);
  for (const cell of seen) {
    const x = cell % map.width;
    for (const next of [
      cell - map.width,
      cell + map.width,
      x > 0 ? cell - 1 : -1,
      x + 1 < map.width ? cell + 1 : -1,
    ]) {
      if (next >= 0 && next < map.width * map.height && isOpen(next)) seen.add(next);
    }
  }
  return seen;
}

// By the rows that it has fallen, from `top` on: how many tiles sideways a jump has carried by then.
function stepJump({ speed, jump, gravity }, tile, depth) {
  const rows = new Map();
  let top = 0;
  for (let y = 0, velocity = -jump, time = 0; y < (depth + 2) * tile; time += 1 / 60) {
    y += velocity / 60;
    velocity += gravity / 60;
    top = Math.min(top, y / tile);
    for (let row = Math.floor(y / tile); velocity > 0 && row <= Math.ceil(y / tile); row++)
      rows.set(row, (speed * time) / tile);
  }
  return { top, rows };
}

// The cells that a jumper might touch. It errs only towards too many: the body fits everywhere, and
// may turn in the air at will. `isSolid` and `holds` take a cell; one that holds can be stood in.
export function simulate(map, seeds, physics, isSolid, holds) {
  const { top, rows } = stepJump(physics, map.tile, map.height);
  const highest = Math.floor(top) - 1; // with the body's own height
  const touched = new Set();
  const footholds = new Set(seeds);
  for (const origin of footholds) {
    const [x, y] = [origin % map.width, Math.floor(origin / map.width)];
    const isInRange = (cell) => {
      const drop = Math.floor(cell / map.width) - y;
      const range = rows.get(Math.max(drop + 1, Math.ceil(top))) ?? Infinity;
      return drop >= highest && Math.abs((cell % map.width) - x) <= range + 2;
    };
    for (const cell of flood(map, [origin], (next) => !isSolid(next) && isInRange(next))) {
      touched.add(cell);
      if (holds(cell) && Math.floor(cell / map.width) - y > highest) footholds.add(cell);
    }
  }
  return touched;
}
