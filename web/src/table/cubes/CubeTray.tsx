import type { RefObject } from "preact";
import { CubePicture } from "../../board/cubes/Block";
import { Tray } from "../hand/Tray";
import { aboveFinger } from "../input/pointing";
import { gripAt } from "./useAim";
import type { CubePlay } from "./useCubePlay";

export function CubeTray({ play, board }: { play: CubePlay; board: RefObject<HTMLElement> }) {
  return (
    <Tray
      play={play}
      board={board}
      picture={({ piece, orientation }, scale) => (
        <CubePicture cubes={piece.orientations[orientation]?.cells ?? []} colour={play.colourName} scale={scale} />
      )}
      gripAt={(finger, frame) => gripAt(aboveFinger(finger, frame.getBoundingClientRect().bottom), play)}
    />
  );
}
