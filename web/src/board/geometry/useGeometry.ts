import { anyone } from "../../api/endpoints";
import { useFetched } from "../../api/useFetched";
import { CubeGeometry } from "../cubes/geometry/geometry";
import { Geometry } from "./geometry";

const loading = new Map<string, Promise<Geometry>>();
const loaded = new Map<string, Geometry>();

/** A variant's geometry, fetched once however many boards show it. */
export function useGeometry(variant = ""): Geometry | undefined {
  useFetched(!variant || loaded.has(variant) ? null : variant, () => load(variant));
  return loaded.get(variant);
}

function load(variant: string): Promise<Geometry> {
  const promise = loading.get(variant) ?? fetchGeometry(variant).finally(() => loading.delete(variant));
  loading.set(variant, promise);
  return promise;
}

async function fetchGeometry(variant: string): Promise<Geometry> {
  const view = await anyone.variant(variant);
  const geometry = "columns" in view ? new CubeGeometry(view) : new Geometry(view);
  loaded.set(variant, geometry);
  return geometry;
}
