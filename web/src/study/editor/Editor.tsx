import "./editor.css";
import "../panels/panels.css";
import { useLayoutEffect } from "preact/hooks";
import { useFetched } from "../../api/useFetched";
import { CubeGeometry } from "../../board/cubes/geometry/geometry";
import type { Geometry } from "../../board/geometry/geometry";
import { useGeometry } from "../../board/geometry/useGeometry";
import { t } from "../../locales/text";
import { Choice } from "../../ui/Choice";
import { Loading } from "../../ui/page/Page";
import { CubeStudyBoard } from "../board/CubeStudyBoard";
import { FlatStudyBoard } from "../board/FlatStudyBoard";
import { keyOf, useStudySeat } from "../board/useStudySeat";
import { type OpenGame, TASKS } from "../game/openGame";
import { AnalysisPanel } from "../panels/AnalysisPanel";
import { MovesPanel } from "../panels/MovesPanel";
import { PlayOnPanel } from "../panels/PlayOnPanel";
import { SetUpPanel } from "../panels/SetUpPanel";
import { Players } from "./Players";
import { ResultLine } from "./ResultLine";
import { Stepper } from "./Stepper";
import { Toolbar } from "./Toolbar";
import { useEditorKeys } from "./useEditorKeys";

const PANELS = { moves: MovesPanel, analysis: AnalysisPanel, setUp: SetUpPanel, playOn: PlayOnPanel };

export function Editor({ game, browse }: { game: OpenGame; browse(): void }) {
  const { study, referee } = game;
  const geometry = useGeometry(study.tree.value.variant);
  const line = study.line.value;
  useFetched(keyOf(line), () => referee.learn(line));
  useEditorKeys(study);
  useLayoutEffect(() => () => game.analysis.stop(), [game]);
  return (
    <div class="study">
      <Toolbar game={game} browse={browse}>
        {geometry && referee.seats.value.length > 0 && <ResultLine game={game} geometry={geometry} />}
      </Toolbar>
      {geometry && referee.seats.value.length > 0 ? <Workspace game={game} geometry={geometry} /> : <Loading />}
    </div>
  );
}

function Workspace({ game, geometry }: { game: OpenGame; geometry: Geometry }) {
  const { context, position } = useStudySeat(game);
  const { task } = game;
  const Panel = PANELS[task.value];
  return (
    <div class="study-desk" data-pieces-first={task.value === "moves" || task.value === "setUp"}>
      <Stepper game={game} geometry={geometry} />
      {geometry instanceof CubeGeometry ? (
        <CubeStudyBoard game={game} geometry={geometry} context={context} />
      ) : (
        <FlatStudyBoard game={game} geometry={geometry} context={context} />
      )}
      <div class="study-tasks">
        <Choice
          label={t("study.task")}
          options={TASKS}
          value={task.value}
          nameOf={(each) => t(`study.task.${each}`)}
          onChoose={(chosen) => {
            task.value = chosen;
          }}
        />
      </div>
      <div class="study-panel">
        <Panel game={game} geometry={geometry} />
      </div>
      <Players game={game} geometry={geometry} position={position} />
    </div>
  );
}
