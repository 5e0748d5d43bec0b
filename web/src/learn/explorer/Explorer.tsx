import "./explorer.css";
import { useMemo, useState } from "preact/hooks";
import { useFetched } from "../../api/useFetched";
import type { Geometry } from "../../board/geometry/geometry";
import { useGeometry } from "../../board/geometry/useGeometry";
import { pieceSet } from "../../board/pieces/pieceSet";
import { pieceInWords } from "../../board/words";
import { distinct, useCatalogue } from "../../games/catalogue";
import { AnyPiecePicture } from "../../games/rules/Gallery";
import { t, wordFor } from "../../locales/text";
import { Choice } from "../../ui/Choice";
import { Loading } from "../../ui/page/Page";
import { learning } from "../endpoints";
import { type Fact, FlatPiece } from "./FlatPiece";
import { SolidPiece } from "./SolidPiece";

/** Any piece of any game, with its measures and symmetries. */
export function Explorer({ game: first = "classic" }: { game?: string }) {
  const forms = useCatalogue() ?? [];
  const [game, setGame] = useState(first);
  const variant = forms.find((form) => form.game === game)?.variant;
  return (
    <div class="explorer">
      <Choice<string>
        label={t("pick.game")}
        options={distinct(forms.map((form) => form.game))}
        value={game}
        nameOf={(each) => wordFor("game", each)}
        onChoose={setGame}
      />
      {variant ? <Box key={variant} variant={variant} /> : <Loading />}
    </div>
  );
}

function Box({ variant }: { variant: string }) {
  const geometry = useGeometry(variant);
  const all = useFetched(variant, () => learning.pieces(variant));
  const [name, setName] = useState<string>();
  const [fact, setFact] = useState<Fact>("area");
  // A piece from the middle of the box has more to show than a single square.
  const facts = all?.[name ? all.findIndex((piece) => piece.name === name) : Math.floor(0.7 * all.length)];
  if (!geometry || !facts) {
    return <Loading />;
  }
  return (
    <>
      <Pieces geometry={geometry} chosen={facts.name} choose={setName} />
      {"volume" in facts ? (
        <SolidPiece key={facts.name} facts={facts} />
      ) : (
        <FlatPiece key={facts.name} facts={facts} tile={geometry.variant.tile} {...{ fact, setFact }} />
      )}
    </>
  );
}

function Pieces({ geometry, chosen, choose }: { geometry: Geometry; chosen: string; choose(name: string): void }) {
  const pieces = useMemo(
    () =>
      pieceSet(geometry, 0)
        .filter(({ copy }) => copy === 0)
        .sort((one, other) => one.piece.size - other.piece.size),
    [geometry],
  );
  return (
    <fieldset class="explorer-pieces card" aria-label={t("explorer.pieces")}>
      {pieces.map((item) => (
        <label key={item.piece.name}>
          <input
            type="radio"
            name="explored"
            aria-label={pieceInWords(geometry, item.piece)}
            checked={item.piece.name === chosen}
            onChange={() => choose(item.piece.name)}
          />
          <AnyPiecePicture geometry={geometry} item={item} colour="blue" />
        </label>
      ))}
    </fieldset>
  );
}
