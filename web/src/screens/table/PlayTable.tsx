import type { ComponentProps } from "preact";
import { isCubes } from "../../board/cubes/isCubes";
import { cubeCodeMissing, useGeometry } from "../../board/useGeometry";
import { NotLoaded } from "../../ui/lazyScreen";
import { FlatTable } from "./FlatTable";

/** Any game as one of its players sees it. It fills the height that it is given. */
export function PlayTable(props: ComponentProps<typeof FlatTable>) {
  const geometry = useGeometry(props.sitting.table.variant);
  if (geometry && isCubes(geometry)) {
    return <geometry.parts.Table {...props} geometry={geometry} />;
  }
  return !geometry && cubeCodeMissing.value ? <NotLoaded /> : <FlatTable {...props} />;
}
