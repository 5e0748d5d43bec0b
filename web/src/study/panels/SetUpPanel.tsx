import { ColourBadge } from "../../board/pieces/ColourBadge";
import { t } from "../../locales/text";
import { Choice } from "../../ui/Choice";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { Icon } from "../../ui/Icon";
import { useAction } from "../../ui/useAction";
import { giveTurn, removePiece } from "../game/edits";
import { colourName, type EditorProps } from "../words";

/** Pieces of any colour go anywhere that they fit, and come off again. */
export function SetUpPanel({ game, geometry }: EditorProps) {
  const { study, referee, setUpColour } = game;
  const action = useAction();
  const node = study.node.value;
  const colours = geometry.variant.colours.map((_, index) => index + 1);
  const nameOf = (colour: number) => colourName(geometry, colour);
  const pieces = study.pieces.value;
  return (
    <>
      <p class="quiet">{t("study.setUp.about")}</p>
      <Choice
        label={t("study.setUp.colour")}
        options={colours}
        value={setUpColour.value}
        nameOf={nameOf}
        onChoose={(colour) => {
          setUpColour.value = colour;
        }}
      />
      <Choice
        label={t("study.setUp.turn")}
        options={colours}
        value={referee.positionAt(node)?.to_play ?? node.step.to_play ?? 0}
        nameOf={nameOf}
        onChoose={(colour) => action.run(() => referee.allow(giveTurn(colour)))}
      />
      <ErrorMessage failure={action.failure} />
      {pieces.length > 0 && <h2>{t("study.setUp.takeOff")}</h2>}
      <ul class="study-pieces">
        {[...pieces].reverse().map((piece) => (
          <li key={piece.cells.join()}>
            <button
              type="button"
              class="button small"
              aria-label={t("study.setUp.remove", { colour: nameOf(piece.colour), cells: piece.cells.join(" ") })}
              onClick={() => action.run(() => referee.allow(removePiece(piece.cells)))}
            >
              <ColourBadge colour={geometry.colourName(piece.colour)} />
              <bdi class="one-line">{piece.cells.join(" ")}</bdi>
              <Icon name="cross" />
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
