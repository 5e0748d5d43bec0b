/** Plane geometry, in the board's units, with y going down as it does in SVG. */

export type Point = readonly [x: number, y: number];
export type Polygon = readonly Point[];
export type Edge = readonly [from: Point, to: Point];

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

const ORIGIN: Point = [0, 0];

export function centreOf(points: readonly Point[]): Point {
  const mean = (axis: 0 | 1) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

export function between(from: Point, to: Point, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** Clockwise on the screen, about the origin. */
export function rotated([x, y]: Point, angle: number): Point {
  return [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];
}

/** A convex shape's centroid. Unlike the mean of its corners, it doesn't shift towards an end with more corners. */
export function middleOf(polygon: Polygon): Point {
  const inside = centreOf(polygon);
  const slices = edgesOf(polygon).map((edge) => ({
    centre: centreOf([inside, ...edge]),
    weight: distance(...edge) * clearance(inside, edge),
  }));
  const total = slices.reduce((sum, { weight }) => sum + weight, 0);
  const mean = (axis: 0 | 1) => slices.reduce((sum, { centre, weight }) => sum + centre[axis] * weight, 0) / total;
  return [mean(0), mean(1)];
}

/** A convex shape with every side moved in by the same depth. */
export function inset(polygon: Polygon, depth: number): Polygon {
  const inside = centreOf(polygon);
  const normals = edgesOf(polygon).map((edge) => inwardOf(edge, inside));
  return polygon.map(([x, y], index) => {
    const [one = ORIGIN, other = ORIGIN] = [normals[index], normals[(index || normals.length) - 1]];
    const mitre = depth / (1 + one[0] * other[0] + one[1] * other[1]);
    return [x + (one[0] + other[0]) * mitre, y + (one[1] + other[1]) * mitre];
  });
}

/** The radius of the largest circle that fits around a cell's middle. */
export function reachOf(polygon: Polygon): number {
  const middle = middleOf(polygon);
  return Math.min(...edgesOf(polygon).map((edge) => clearance(middle, edge)));
}

function clearance(point: Point, edge: Edge): number {
  const [across, down] = inwardOf(edge, point);
  return across * (point[0] - edge[0][0]) + down * (point[1] - edge[0][1]);
}

/** One unit at right angles to an edge, towards a point's side of it. */
export function inwardOf([from, to]: Edge, inside: Point): Point {
  const length = distance(from, to);
  const [across, down] = [(from[1] - to[1]) / length, (to[0] - from[0]) / length];
  return across * (inside[0] - from[0]) + down * (inside[1] - from[1]) < 0 ? [-across, -down] : [across, down];
}

export function edgesOf(polygon: Polygon): Edge[] {
  return polygon.map((point, index) => [point, polygon[(index + 1) % polygon.length] ?? point]);
}

/** The edges that no two of the polygons share. */
export function outlineOf(polygons: readonly Polygon[]): Edge[] {
  const unshared = new Map<string, Edge>();
  for (const edge of polygons.flatMap(edgesOf)) {
    const key = edge.map(written).sort().join();
    if (!unshared.delete(key)) {
      unshared.set(key, edge);
    }
  }
  return [...unshared.values()];
}

export function boxAround(polygons: readonly Polygon[], margin = 0): Box {
  const xs = polygons.flat().map(([x]) => x);
  const ys = polygons.flat().map(([, y]) => y);
  const left = Math.min(...xs) - margin;
  const top = Math.min(...ys) - margin;
  return { left, top, width: Math.max(...xs) + margin - left, height: Math.max(...ys) + margin - top };
}

export function cornersOf({ left, top, width, height }: Box): Polygon {
  const [right, bottom] = [left + width, top + height];
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

export function viewBoxOf(box: Box): string {
  return `${box.left} ${box.top} ${box.width} ${box.height}`;
}

/** An SVG path of polygons, or of edges. */
export function pathOf(polygons: readonly Polygon[]): string {
  return polygons.map((points) => `M${points.map(written).join("L")}${points.length > 2 ? "Z" : ""}`).join("");
}

/** The item with the least cost. Near-ties go to the first, so that rounding errors can't change the result. */
export function minBy<Item>(items: readonly Item[], cost: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let lowest = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const price = cost(item);
    if (price < lowest - 1e-6) {
      best = item;
      lowest = price;
    }
  }
  return best;
}

export function written(point: Point): string {
  return point.map((value) => Math.round(value * 1000) / 1000).join(" ");
}
