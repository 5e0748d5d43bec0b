/** Turns a piece's cells into the tiles that a player sees: quarters become gems, and lines get their ends. */

import { between, distance, type Point, type Polygon, written } from "./polygons";

const LINE_CORNERS = 6;
/** How much of a line's width is rounded off at a loose end. */
const BLUNTING = 0.24;

export function tilesOf(polygons: readonly Polygon[]): Polygon[] {
  const lines = polygons.filter(isLine);
  if (lines.length > 0) {
    return lines.map((line) => [...endOf(line, 0, lines), ...endOf(line, 3, lines)]);
  }
  return groupsOf(polygons, (polygon) => polygon).flatMap(joined);
}

/** Quarters of one gem go together. Every other cell is by itself. */
export function groupsOf<Item>(items: readonly Item[], polygonOf: (item: Item) => Polygon): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const hub = hubOf(polygonOf(item));
    const key = hub ? written(hub) : item;
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return [...groups.values()];
}

/** A quarter's right-angled corner, which is the middle of its gem. */
export function hubOf(polygon: Polygon): Point | undefined {
  const isSquare = ([x, y]: Point, index: number) => {
    const [one, other] = [cornerOf(polygon, index - 1), cornerOf(polygon, index + 1)];
    return Math.abs((one[0] - x) * (other[0] - x) + (one[1] - y) * (other[1] - y)) < 1e-6;
  };
  return polygon.length === 3 ? polygon.find(isSquare) : undefined;
}

/** A line's cell is a thin hexagon, whose tips are at two junctions. */
export function isLine(polygon: Polygon): boolean {
  return polygon.length === LINE_CORNERS;
}

export function junctionsOf(line: Polygon): [Point, Point] {
  return [cornerOf(line, 0), cornerOf(line, 3)];
}

/** Four quarters make a whole gem, and two neighbours a half. */
export function joined(quarters: readonly Polygon[]): Polygon[] {
  const hub = quarters.length > 1 && hubOf(quarters[0] ?? []);
  if (!hub) {
    return [...quarters];
  }
  const corners = new Map(quarters.flat().map((corner) => [written(corner), corner]));
  corners.delete(written(hub));
  const bearing = ([x, y]: Point) => Math.atan2(y - hub[1], x - hub[0]);
  const outline = [...corners.values()].sort((one, other) => bearing(one) - bearing(other));
  return quarters.length === 4 || outline.length === 3 ? [outline] : [...quarters];
}

/** A line fills a junction that its piece runs through, and stops short of one where its piece ends. */
function endOf(line: Polygon, index: number, piece: readonly Polygon[]): Point[] {
  const [before, tip, after] = [cornerOf(line, index - 1), cornerOf(line, index), cornerOf(line, index + 1)];
  const meeting = piece.filter((other) => other !== line && has(other, tip));
  const middle = between(before, after, 0.5);
  const onward = ([x, y]: Point, share: number): Point => [
    x + (tip[0] - middle[0]) * share,
    y + (tip[1] - middle[1]) * share,
  ];
  if (meeting.length === 0) {
    const nose = [between(before, after, BLUNTING), between(after, before, BLUNTING)];
    return [onward(before, -2 * BLUNTING), ...nose, onward(after, -2 * BLUNTING)];
  }
  const runsOn = meeting.some((other) => !has(other, before) && !has(other, after));
  const side = (shoulder: Point) =>
    runsOn && !meeting.some((other) => has(other, shoulder)) ? onward(shoulder, 1) : shoulder;
  return [side(before), tip, side(after)];
}

function has(polygon: Polygon, point: Point): boolean {
  return polygon.some((corner) => distance(corner, point) < 1e-6);
}

function cornerOf(polygon: Polygon, index: number): Point {
  return polygon[(index + polygon.length) % polygon.length] ?? [0, 0];
}
