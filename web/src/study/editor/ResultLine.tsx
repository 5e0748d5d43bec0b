import { rich, t } from "../../locales/text";
import { Name } from "../../room/Name";
import { dateIn, type Result, resultIn } from "../game/result";
import { nodeIn, ROOT } from "../game/tree";
import { type EditorProps, seatInWords } from "../words";

/** Says how the game ended. The board alone could mislead, since whoever resigned may have been ahead. */
export function ResultLine(props: EditorProps) {
  const { study, referee } = props.game;
  const { RE, DT } = nodeIn(study.tree.value, ROOT).properties;
  const result = resultIn(RE?.[0], referee.seats.value.length);
  const at = dateIn(DT?.[0]);
  return result || at ? (
    <p class="study-result">
      {result && <strong>{resultInWords(props, result)}</strong>}
      {at && <span class="quiet">{t("study.date", { at })}</span>}
    </p>
  ) : null;
}

function resultInWords(props: EditorProps, result: Result) {
  const name = (seat: number) => <Name>{seatInWords(props, seat)}</Name>;
  if ("winner" in result) {
    return rich(`study.result.${result.kind}`, { winner: name(result.winner), loser: name(1 - result.winner) });
  }
  return result.kind === "other"
    ? rich("study.result.other", { text: <bdi>{result.text}</bdi> })
    : t(`study.result.${result.kind}`);
}
