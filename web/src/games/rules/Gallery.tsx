import "./rules.css";
import { CubePicture } from "../../board/cubes/Block";
import { CubeGeometry } from "../../board/cubes/geometry/geometry";
import type { Geometry } from "../../board/geometry/geometry";
import { useGeometry } from "../../board/geometry/useGeometry";
import { PiecePicture } from "../../board/pieces/Piece";
import { pieceSet, type RestingPiece } from "../../board/pieces/pieceSet";
import { pieceInWords, sizeInWords } from "../../board/words";
import { t } from "../../locales/text";
import { distinct } from "../catalogue";

const TILE_PIXELS = 20;
const CUBE_PIXELS = 28;
const COLOURS = ["orange", "green", "red", "yellow", "blue", "purple"];

/** Every piece that a colour has. */
export function Gallery({ variant }: { variant: string }) {
  const geometry = useGeometry(variant);
  if (!geometry) {
    return null;
  }
  return <BySize geometry={geometry} />;
}

function BySize({ geometry }: { geometry: Geometry }) {
  const pieces = pieceSet(geometry, 0);
  const sizes = distinct(pieces.map(({ piece }) => piece.size)).sort((one, other) => one - other);
  return (
    <section class="stack">
      <h2>{t("gallery.title", { count: pieces.length })}</h2>
      <div class="gallery">
        {sizes.map((size, index) => (
          <div key={size} class="card stack">
            <h3>{sizeInWords(geometry, size)}</h3>
            <ul>
              {pieces
                .filter(({ piece }) => piece.size === size)
                .map((item) => (
                  <li key={`${item.piece.name} ${item.copy}`} aria-label={pieceInWords(geometry, item.piece)}>
                    <AnyPiecePicture
                      geometry={geometry}
                      item={item}
                      colour={COLOURS[index % COLOURS.length] ?? "grey"}
                    />
                  </li>
                ))}
            </ul>
          </div>
        ))}
      </div>
    </section>
  );
}

/** A flat or a solid piece, small. */
export function AnyPiecePicture({
  geometry,
  item,
  colour,
}: {
  geometry: Geometry;
  item: RestingPiece;
  colour: string;
}) {
  return geometry instanceof CubeGeometry ? (
    <CubePicture cubes={item.piece.orientations[item.orientation]?.cells ?? []} colour={colour} scale={CUBE_PIXELS} />
  ) : (
    <PiecePicture polygons={item.polygons} colour={colour} scale={TILE_PIXELS} />
  );
}
