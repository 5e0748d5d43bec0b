import "../table/table.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Layer } from "../../board/Board";
import { cheapest, distance } from "../../board/polygons";
import { HandControls } from "../table/HandControls";
import { PlayBoard } from "../table/PlayBoard";
import { boardPoint } from "../table/pointing";
import type { Sitting } from "../table/sitting";
import { Tray } from "../table/Tray";
import { usePlay } from "../table/usePlay";
import { BetterMove, Coordinates, MoveNumbers } from "./boardLabels";
import { labelChoices } from "./labelChoices";
import { takeOff } from "./SetUpPanel";
import { betterMove, StudyAdvice } from "./StudyAdvice";
import type { PartProps } from "./words";

/** How far from a cell's middle a click still means that cell. */
const REACH = 0.75;

/** The board, the tray and the hand, as at a table. */
export function FlatStage({ game, geometry, sitting }: PartProps & { sitting: Sitting }) {
  const play = usePlay(sitting, geometry);
  const board = useRef<HTMLDivElement>(null);
  const pressedEmptyHanded = useRef(false);
  const pieces = game.study.pieces.value;
  const { numbers, coordinates } = labelChoices.value;
  const better = betterMove(game);
  useLayoutEffect(() => play.hand.empty(), [game.study.node.value.id, game.task.value, play.colour]);

  function takeOffAt(cell: string | undefined) {
    const piece = pieces.find(({ cells }) => cell && cells.includes(cell));
    if (piece && game.task.value === "setUp") {
      takeOff(game, piece);
    }
  }

  function click(event: MouseEvent) {
    if (pressedEmptyHanded.current && board.current) {
      const point = boardPoint(board.current, geometry.box, event);
      const cell = cheapest(geometry.cells, ({ centre }) => distance(centre, point));
      takeOffAt(cell && distance(cell.centre, point) < REACH ? cell.name : undefined);
    }
  }

  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it listens in on the board inside it */}
      <div
        class="study-board"
        data-colour={play.colourName}
        data-coordinates={coordinates}
        onPointerDown={() => {
          pressedEmptyHanded.current = !play.hand.held.value;
        }}
        onClick={click}
        onKeyDown={({ key }) => ["Delete", "Backspace"].includes(key) && takeOffAt(play.hand.explored.value?.name)}
      >
        <PlayBoard table={sitting.table} play={play} frame={board} />
        <Layer geometry={geometry}>
          {coordinates && <Coordinates geometry={geometry} />}
          {better && <BetterMove geometry={geometry} move={better} />}
          {numbers && <MoveNumbers geometry={geometry} pieces={pieces} />}
        </Layer>
      </div>
      <div class="study-hand" data-colour={play.colourName}>
        <StudyAdvice
          game={game}
          sitting={sitting}
          colour={play.colourName}
          holding={!!play.hand.held.value}
          refusal={play.refusal}
        />
        <Tray play={play} board={board} />
        <HandControls sitting={sitting} play={play} />
      </div>
    </>
  );
}
