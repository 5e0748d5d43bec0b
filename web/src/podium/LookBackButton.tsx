import { signal } from "@preact/signals";
import type { TableView } from "../api/types";
import { CubeGeometry } from "../board/cubes/geometry/geometry";
import { useGeometry } from "../board/geometry/useGeometry";
import { t } from "../locales/text";
import { LineIcon } from "../ui/Icon";

/** The game whose review is open. It outlives the button, since the podiums may arrive while a child is reading. */
export const lookingBack = signal<TableView | undefined>(undefined);

/** Blokus 3D has no reasons, and a challenge has a goal of its own, which a review knows nothing of. */
export function useHasReview(table: TableView | undefined): boolean {
  const wasPlayed = table?.status === "finished" && table.seats.some(({ place }) => place !== null);
  const geometry = useGeometry(table?.variant);
  return wasPlayed && table.purpose !== "challenge" && geometry !== undefined && !(geometry instanceof CubeGeometry);
}

/** It needs an `UnlessLookingBack` around it. */
export function LookBackButton({ table, look = "" }: { table: TableView | undefined; look?: string }) {
  function open() {
    lookingBack.value = table;
  }
  return useHasReview(table) ? (
    <button type="button" class={`button sunny ${look}`} onClick={open}>
      <LineIcon path="M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5L21 21" />
      {t("results.lookBack")}
    </button>
  ) : null;
}
