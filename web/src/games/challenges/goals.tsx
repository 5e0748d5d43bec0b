import "./goals.css";
import type { Geometry } from "../../board/geometry/geometry";
import { PiecePicture } from "../../board/pieces/Piece";
import { pieceSet } from "../../board/pieces/pieceSet";
import { cellsInWords, pieceInWords } from "../../board/words";
import { t, wordFor } from "../../locales/text";
import type { Challenge } from "./path";

/** What a challenge asks for, whether a child tries it alone or the teacher asks the class. */
export function goalInWords({ goal, rival, within, stars, corners }: Challenge, geometry?: Geometry): string {
  const colour = rival && geometry ? wordFor("colour", geometry.colourName(rival)) : "";
  return t(`goal.${goal}`, { colour, count: within ?? 0, stars: stars.length, corners: corners ?? 0 });
}

/** What the words point to: the piece to save, or for a screen reader, where the stars are. */
export function GoalMark({ challenge, geometry }: { challenge: Challenge; geometry: Geometry }) {
  const { piece, stars, colour } = challenge;
  if (piece) {
    return <NamedPiece geometry={geometry} name={piece} colour={colour} />;
  }
  const where = { stars: stars.length, cells: cellsInWords(geometry.named(stars)) };
  return stars.length > 0 ? <span class="visually-hidden">{t("goal.stars", where)}</span> : null;
}

export function NamedPiece({ geometry, name, colour }: { geometry: Geometry; name: string; colour: number }) {
  const resting = pieceSet(geometry, 0).find(({ piece }) => piece.name === name);
  return resting ? (
    <span class="named-piece" role="img" aria-label={pieceInWords(geometry, resting.piece)}>
      <PiecePicture polygons={resting.polygons} colour={geometry.colourName(colour)} scale={15} />
    </span>
  ) : null;
}
