import type { Geometry } from "../geometry";
import type { CubeGeometry } from "./geometry";

/** Tells Blokus 3D from a flat game, without loading any of its code. */
export function isCubes(geometry: Geometry): geometry is CubeGeometry {
  return "limitAt" in geometry;
}
