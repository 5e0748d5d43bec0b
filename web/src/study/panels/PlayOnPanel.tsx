import { useState } from "preact/hooks";
import { LevelPicker } from "../../games/pickers/LevelPicker";
import { t } from "../../locales/text";
import { playOn } from "../../solo/playOn";
import { Cat } from "../../ui/Cat";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { Icon } from "../../ui/Icon";
import { useAction } from "../../ui/useAction";
import { asMoves } from "../game/tree";
import { colourName, type EditorProps } from "../words";

const USUAL_LEVEL = 3;

/** Starts a game against the computer from the position that is shown. */
export function PlayOnPanel({ game: { study, referee }, geometry }: EditorProps) {
  const [level, setLevel] = useState(USUAL_LEVEL);
  const action = useAction();
  const { variant } = study.tree.value;
  const position = referee.positionAt(study.node.value);
  const colour = position?.to_play;

  function start() {
    if (colour) {
      const [setup, seat] = [asMoves(study.pieces.value), position.seat_to_play ?? 0];
      action.run(() => playOn({ variant, setup, first_colour: colour, seat, level }));
    }
  }

  return (
    <>
      <div class="study-invitation">
        <Cat colour="purple" robot mood={colour === null ? "asleep" : "awake"} />
        <p>{colour ? t("study.playOn.about", { colour: colourName(geometry, colour) }) : t("study.tip.over")}</p>
      </div>
      <LevelPicker variant={variant} value={level} onChoose={setLevel} />
      <button type="button" class="button go" disabled={!colour || action.busy} onClick={start}>
        <Icon name="play" />
        {t("study.playOn.start")}
      </button>
      <ErrorMessage failure={action.failure} />
    </>
  );
}
