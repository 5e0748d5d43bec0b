import { useState } from "preact/hooks";
import { useGeometry } from "../board/geometry/useGeometry";
import { NamedPiece } from "../games/challenges/goals";
import type { Challenge } from "../games/challenges/path";
import { t } from "../locales/text";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useAction } from "../ui/useAction";
import { challenges } from "./endpoints";

/** For a child who has missed: which piece to start with, but not where it goes. */
export function Hint({ challenge: { id, variant, colour } }: { challenge: Challenge }) {
  const [piece, setPiece] = useState<string>();
  const geometry = useGeometry(variant);
  const { failure, run } = useAction();
  const ask = () => run(async () => setPiece((await challenges.hint(id)).piece));
  return (
    <div class="challenge-hinting">
      <button type="button" class="button" aria-expanded={piece !== undefined} onClick={ask}>
        {t("challenges.hint")}
      </button>
      <ErrorMessage failure={failure} />
      <p class="challenge-hint" role="status">
        {piece && geometry && (
          <>
            {t("challenges.startWith")} <NamedPiece geometry={geometry} name={piece} colour={colour} />
          </>
        )}
      </p>
    </div>
  );
}
