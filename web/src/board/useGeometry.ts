import { signal } from "@preact/signals";
import { anyone } from "../api/routes";
import type { CubeVariantView } from "../api/types";
import { useFetched } from "../api/useFetched";
import { Geometry } from "./geometry";

const loading = new Map<string, Promise<Geometry>>();
const loaded = new Map<string, Geometry>();

/** Only a reload makes a browser try an import again. */
export const cubeCodeMissing = signal(false);

/** A variant's geometry, fetched once however many boards show it. */
export function useGeometry(variant: string): Geometry | undefined {
  useFetched(loaded.has(variant) ? null : variant, () => load(variant));
  return loaded.get(variant);
}

function load(variant: string): Promise<Geometry> {
  const promise = loading.get(variant) ?? fetchGeometry(variant).finally(() => loading.delete(variant));
  loading.set(variant, promise);
  return promise;
}

async function fetchGeometry(variant: string): Promise<Geometry> {
  const view = await anyone.variant(variant);
  const geometry = "columns" in view ? await withCubeCode(view) : new Geometry(view);
  loaded.set(variant, geometry);
  return geometry;
}

async function withCubeCode(view: CubeVariantView): Promise<Geometry> {
  try {
    return (await import("../screens/cubes/parts")).cubeGeometry(view);
  } catch (error) {
    cubeCodeMissing.value = true;
    throw error;
  }
}
