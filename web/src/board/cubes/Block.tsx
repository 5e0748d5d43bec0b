import "./block.css";
import { boxAround, type Edge, pathOf, viewBoxOf } from "../geometry/polygons";
import { symbolsAt } from "../pieces/symbols";
import { Camera, type Face, outlinesOf, plus, type Vector } from "./geometry/space";

const SQUARE = "M-.5 -.5h1v1h-1z";
const SYMBOL_SIZE = 0.19;
const DARKEST = 0.62;

interface Props {
  at: Vector;
  /** All the cubes of its piece. */
  piece: readonly Vector[];
  colour: string;
  camera: Camera;
  /** Whether another piece has a cube in a place, so that the face against it need not be drawn. */
  filled?(place: Vector): boolean;
  /** The column that a pointer on a face is aiming at. */
  columnFor?(face: Face): string | undefined;
}

/** One glassy cube of a piece, inside an SVG. Only the piece's own edges get a strong line. */
export function Block({ at, piece, colour, camera, filled, columnFor }: Props) {
  const joins = (direction: Vector, times = 1) => piece.some((cube) => `${cube}` === `${plus(at, direction, times)}`);
  const faces = [...camera.nearSides, camera.top].filter(({ out }) => !joins(out) && !filled?.(plus(at, out)));
  return (
    <g class="block" data-colour={colour}>
      {faces.map((face) => (
        <g key={`${face.out}`} transform={camera.onto(at, face)} data-column={columnFor?.(face)}>
          <path class="block-face" d={SQUARE} />
          {face === camera.top ? (
            <path class="block-gloss" d={SQUARE} />
          ) : (
            <path class="block-shade" d={SQUARE} opacity={(DARKEST * camera.shadeOf(face)).toFixed(2)} />
          )}
          <path class="block-symbol" d={symbolsAt([[0, 0]], colour, SYMBOL_SIZE)} />
          <path class="block-rim" d={pathOf(rimOf(face, joins))} />
        </g>
      ))}
    </g>
  );
}

function rimOf({ right, down }: Face, joins: (direction: Vector, times: number) => boolean): Edge[] {
  return [-0.5, 0.5].flatMap((side): Edge[] => [
    ...(joins(right, 2 * side)
      ? []
      : [
          [
            [side, -0.5],
            [side, 0.5],
          ] as const,
        ]),
    ...(joins(down, 2 * side)
      ? []
      : [
          [
            [-0.5, side],
            [0.5, side],
          ] as const,
        ]),
  ]);
}

interface PictureProps {
  cubes: readonly Vector[];
  colour: string;
  turns?: number;
  /** In pixels for each unit. Without one, CSS decides the size. */
  scale?: number;
  /** The least size of the picture, in units, so that pieces side by side are drawn to one scale. */
  span?: number;
}

/** A piece by itself. */
export function CubePicture({ cubes, colour, turns, scale, span = 0 }: PictureProps) {
  const camera = new Camera(turns);
  const tight = boxAround(outlinesOf(cubes, camera), 0.1);
  const [width, height] = [Math.max(span, tight.width), Math.max(span, tight.height)];
  const box = {
    left: tight.left - (width - tight.width) / 2,
    top: tight.top - (height - tight.height) / 2,
    width,
    height,
  };
  const size = scale === undefined ? {} : { width: width * scale, height: height * scale };
  return (
    <svg class="piece-picture" viewBox={viewBoxOf(box)} {...size} aria-hidden="true">
      {[...cubes]
        .sort((one, other) => camera.nearness(one) - camera.nearness(other))
        .map((at) => (
          <Block key={`${at}`} at={at} piece={cubes} colour={colour} camera={camera} />
        ))}
    </svg>
  );
}
