/** What the teacher does between rounds, and after the last. The projector and the desk both have these. */

import { t } from "../../locales/text";
import { Icon } from "../../ui/Icon";
import { StartBar } from "../projector/NextRound";
import { Field } from "../settings/InlineForm";
import type { ChampionshipProps } from "./props";

const MOST_ROUNDS_OFFERED = 12;

export function NextRoundBar(props: ChampionshipProps) {
  return <StartBar {...props} moreFields={<RoundsField {...props} />} />;
}

export function Prizes(props: ChampionshipProps) {
  const { lesson, room } = props;
  return (
    <div class="start-bar card row">
      {room.status !== "closed" && <RoundsField {...props} />}
      <button type="button" class="button large primary" onClick={() => lesson.show({ kind: "certificates" })}>
        {t("certificate.button")}
      </button>
      <button type="button" class="button large" onClick={() => lesson.saveResults()}>
        <Icon name="download" />
        {t("championship.csv")}
      </button>
    </div>
  );
}

/** Choosing as many as have been played finishes it, and choosing more opens it again. */
function RoundsField({ lesson, room, championship }: ChampionshipProps) {
  const suggested = championship.suggested_rounds;
  const chosen = lesson.settingsOf(room).rounds ?? championship.rounds;
  const fewest = Math.max(1, room.round);
  const most = Math.max(MOST_ROUNDS_OFFERED, championship.rounds, room.round + 1);
  const nameOf = (rounds: number) => {
    if (room.round === 0 && rounds === suggested) {
      return t("rounds.suggested", { rounds });
    }
    return rounds === room.round && !championship.finished ? t("rounds.finishNow", { rounds }) : String(rounds);
  };
  return (
    <Field label={t("rounds.label")}>
      <select value={chosen} onChange={(event) => lesson.changeSettings({ rounds: Number(event.currentTarget.value) })}>
        {Array.from({ length: most - fewest + 1 }, (_, index) => fewest + index).map((rounds) => (
          <option key={rounds} value={rounds}>
            {nameOf(rounds)}
          </option>
        ))}
      </select>
    </Field>
  );
}
