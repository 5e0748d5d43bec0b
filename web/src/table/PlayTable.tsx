import type { ComponentProps } from "preact";
import { CubeGeometry } from "../board/cubes/geometry/geometry";
import { useGeometry } from "../board/geometry/useGeometry";
import { CubeTable } from "./cubes/CubeTable";
import { FlatTable } from "./FlatTable";

/** Any game as one of its players sees it. It fills the height that it is given. */
export function PlayTable(props: ComponentProps<typeof FlatTable>) {
  const geometry = useGeometry(props.context.table.variant);
  return geometry instanceof CubeGeometry ? <CubeTable {...props} geometry={geometry} /> : <FlatTable {...props} />;
}
