import type { OrientationView, PieceView, VariantView } from "../../api/types";
import { type Box, boxAround, centreOf, type Point, type Polygon, rotated } from "./polygons";
import { groupsOf, hubOf, joined } from "./tiles";

/** Room around the cells for the board's frame. */
const MARGIN = 0.5;
const LINES_MARGIN = 0.65;
/** Makes every game's tiles about as large as a square, so that one set of line widths and gaps suits them all. */
const ZOOMS = { square: 1, triangle: 1, gem: Math.SQRT1_2, line: 1.5 };

/** What a player sees as one place on the board. That is a cell, except that a gem is four. */
export interface Tile {
  name: string;
  cells: Cell[];
  polygon: Polygon;
  centre: Point;
}

export interface Cell {
  index: number;
  name: string;
  x: number;
  y: number;
  kind: number;
  polygon: Polygon;
  centre: Point;
  tile: Tile;
}

/** A piece, and how it lies on the board. */
export interface Pose {
  piece: PieceView;
  orientation: number;
  /** The index of the first cell. */
  handle: number;
}

/** Where a variant's cells are. It knows shapes and places, and no rules. */
export class Geometry {
  readonly cells: Cell[];
  readonly tiles: Tile[];
  readonly box: Box;
  readonly zoom: number;
  private readonly byName: Map<string, Cell>;
  private readonly byPlace: Map<string, Cell>;

  constructor(
    readonly variant: VariantView,
    /** How far the board is turned clockwise on the screen: in a piece's turns, and in radians. */
    readonly turning = { turns: 0, angle: 0 },
  ) {
    this.zoom = ZOOMS[variant.tile];
    const places = variant.cells.map(([name, x, y, kind], index) => {
      const polygon = this.polygonAt(x, y, kind);
      return { index, name, x, y, kind, polygon, centre: centreOf(polygon) };
    });
    this.tiles = groupsOf(places, (place) => place.polygon).map(tileOf);
    this.cells = this.tiles.flatMap((tile) => tile.cells).sort((one, other) => one.index - other.index);
    this.box = boxAround(polygonsOf(this.cells), variant.tile === "line" ? LINES_MARGIN : MARGIN);
    this.byName = new Map(this.cells.map((cell) => [cell.name, cell]));
    this.byPlace = new Map(this.cells.map((cell) => [`${cell.x},${cell.y}`, cell]));
  }

  at(x: number, y: number): Cell | undefined {
    return this.byPlace.get(`${x},${y}`);
  }

  named(names: readonly string[]): Cell[] {
    return names.flatMap((name) => this.byName.get(name) ?? []);
  }

  /** A piece by itself, off the board. */
  shapeOf(orientation: OrientationView): Polygon[] {
    return orientation.cells.map(([x, y, kind]) => this.polygonAt(x, y, kind));
  }

  colourName(colour: number): string {
    return this.variant.colours[colour - 1] ?? "grey";
  }

  private polygonAt(x: number, y: number, kind: number): Polygon {
    const { shapes, step_x, step_y } = this.variant;
    return (shapes[kind] ?? []).map(([u, v]) =>
      rotated([this.zoom * (x * step_x + u), -this.zoom * (y * step_y + v)], this.turning.angle),
    );
  }
}

function tileOf(places: Omit<Cell, "tile">[]): Tile {
  const [polygon = []] = joined(places.map((place) => place.polygon));
  const centre = hubOf(places[0]?.polygon ?? []) ?? centreOf(polygon);
  const tile: Tile = { name: places[0]?.name ?? "", cells: [], polygon, centre };
  tile.cells = places.map((place) => ({ ...place, tile }));
  return tile;
}

/** Each tile that these cells are in, with those of them that are in it. */
export function byTile(cells: readonly Cell[]): [Tile, Cell[]][] {
  const tiles = new Set(cells.map((cell) => cell.tile));
  return [...tiles].map((tile) => [tile, cells.filter((cell) => cell.tile === tile)]);
}

/** These cells, and the rest of each gem that they are part of. */
export function wholeTiles(cells: readonly Cell[]): Cell[] {
  return byTile(cells).flatMap(([tile, some]) => (tile.cells.length > 1 ? tile.cells : some));
}

export function polygonsOf(cells: readonly Cell[]): Polygon[] {
  return cells.map((cell) => cell.polygon);
}
