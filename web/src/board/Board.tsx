import type { ComponentProps } from "preact";
import { CubeBoard } from "./cubes/CubeBoard";
import { CubeGeometry } from "./cubes/geometry/geometry";
import { FlatBoard } from "./FlatBoard";

export { Layer } from "./FlatBoard";

/** The board of any game. In Blokus 3D, the layers among its children are drawn on the view from above. */
export function Board({ geometry, ...props }: ComponentProps<typeof FlatBoard>) {
  return geometry instanceof CubeGeometry ? (
    <CubeBoard geometry={geometry} {...props} />
  ) : (
    <FlatBoard geometry={geometry} {...props} />
  );
}
