/** Cuts any cells into the facets of glass tiles, lit from the top left. */

import {
  between,
  centreOf,
  edgesOf,
  inset,
  inwardOf,
  minBy,
  outlineOf,
  type Point,
  type Polygon,
  pathOf,
  reachOf,
  written,
} from "../geometry/polygons";

/** Depths, as fractions of the distance from a tile's side to its middle. */
const FACE_DEPTH = 0.28;
const GLINT_DEPTH = 0.38;

export function cutGlass(polygons: readonly Polygon[]) {
  const faces = polygons.map((polygon) => inset(polygon, FACE_DEPTH * reachOf(polygon)));
  const facets = polygons.flatMap((polygon, index) => facetsOf(polygon, faces[index] ?? polygon));
  return {
    body: pathOf(polygons),
    lit: pathOf(facets.filter((facet) => facet.lit).map((facet) => facet.polygon)),
    shaded: pathOf(facets.filter((facet) => !facet.lit).map((facet) => facet.polygon)),
    faces: pathOf(faces),
    glints: polygons.map(glintOf).join(""),
    outline: pathOf(outlineOf(polygons)),
  };
}

function facetsOf(polygon: Polygon, face: Polygon) {
  const inner = edgesOf(face);
  return edgesOf(polygon).map((edge, index) => ({
    polygon: [...edge, ...[...(inner[index] ?? edge)].reverse()],
    lit: depth(inwardOf(edge, centreOf(polygon))) > 0,
  }));
}

/** A curve of light inside the corner that is nearest to it. */
function glintOf(polygon: Polygon): string {
  const inner = inset(polygon, GLINT_DEPTH * reachOf(polygon));
  const corner = minBy(inner, depth) ?? centreOf(inner);
  // In a cramped cell, such as a triangle, a long curve looks like a letter.
  const length = 1.3 * reachOf(polygon) ** 2;
  const [from = corner, to = corner] = edgesOf(inner)
    .filter((edge) => edge.includes(corner))
    .map(([one, other]) => between(corner, one === corner ? other : one, length));
  return `M${written(from)}Q${written(corner)} ${written(to)}`;
}

/** How far a point is from the light. */
function depth([x, y]: Point): number {
  return x + 1.2 * y;
}
