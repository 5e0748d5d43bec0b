/** Two small pieces that show what each game is like. They are drawn without fetching a board. */

import type { Point, Polygon } from "../../board/geometry/polygons";

const RISE = Math.sqrt(3) / 2;

const moved = (shape: Polygon, [x, y]: Point): Polygon => shape.map(([u, v]) => [x + u, y + v]);

/** Reads "0,0 1,0" as points. */
function points(sketch: string): Point[] {
  return sketch.split(" ").map((pair) => {
    const [x = 0, y = 0] = pair.split(",").map(Number);
    return [x, y];
  });
}

const tiles = (shape: Polygon) => (sketch: string) => points(sketch).map((place) => moved(shape, place));
const squashed = (across: number, down: number) => (polygons: Polygon[]) =>
  polygons.map((polygon) => polygon.map(([x, y]): Point => [x * across, y * down]));

const squares = tiles(points("0,0 1,0 1,1 0,1"));
const gems = tiles(points("0,-1 1,0 0,1 -1,0"));
const [up, down] = [tiles(points("0,1 2,1 1,0")), tiles(points("0,0 2,0 1,1"))];
const across = tiles(points("0,0 .15,-.15 .85,-.15 1,0 .85,.15 .15,.15"));
const upright = tiles(points("0,0 .15,.15 .15,.85 0,1 -.15,.85 -.15,.15"));
const FACES = ["0,0 -1,-1 0,-2 1,-1", "0,0 0,2 -1,1 -1,-1", "0,0 1,-1 1,1 0,2"].map(points);
const cubes = (sketch: string) => FACES.flatMap((face) => tiles(face)(sketch));
const [asTriangles, asGems, asLines] = [squashed(0.5, RISE), squashed(0.7, 0.7), squashed(1.3, 1.3)];
const asCubes = squashed(RISE, 0.5);

export const EMBLEMS: Record<string, Record<string, Polygon[]>> = {
  classic: { blue: squares("0,0 0,1 1,1"), red: squares("2,0 2,1 2,2 1,2") },
  junior: { green: squares("0,0 0,1"), orange: squares("1,1 2,1") },
  trigon: {
    yellow: asTriangles([...up("1,0 0,1"), ...down("1,1")]),
    blue: asTriangles([...up("2,1 3,0"), ...down("3,1 2,0")]),
  },
  nexos: {
    red: asLines([...upright("0,0"), ...across("0,1 1,1")]),
    green: asLines([...across("1,0"), ...upright("1,0")]),
  },
  gembloq: { purple: asGems(gems("0,0 1,1")), green: asGems(gems("2,0 1,-1")) },
  callisto: { blue: squares("1,0 0,1 1,1 2,1 1,2"), yellow: squares("2,0") },
  "3d": { orange: asCubes(cubes("-1,3 1,3")), blue: asCubes(cubes("0,0")) },
};
