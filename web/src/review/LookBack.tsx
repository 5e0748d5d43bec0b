import { useState } from "preact/hooks";
import type { Pass } from "../api/endpoints";
import type { TableView } from "../api/types";
import { t } from "../locales/text";
import { Icon } from "../ui/Icon";
import { useFocusOnChange } from "../ui/page/focus";
import { useTitle } from "../ui/page/useTitle";
import type { Moment } from "./endpoints";
import { Review } from "./Review";
import { TryAgain } from "./TryAgain";
import { WhoseMoves } from "./WhoseMoves";

export interface LookBackProps {
  pass: Pass;
  table: TableView;
  /** Those who played at this device, where there may be several. */
  people?: string[];
  onClose(): void;
}

/** A child's review of their own game, in place of the page. */
export function LookBack({ pass, table, people = [], onClose }: LookBackProps) {
  const [player, setPlayer] = useState(people[0]);
  const [trying, setTrying] = useState<{ moment: Moment; now: boolean }>();
  useTitle(t("review.title"));
  useFocusOnChange(String(trying?.now));

  if (trying?.now) {
    const back = () => setTrying({ ...trying, now: false });
    return <TryAgain pass={pass} table={table} moment={trying.moment} onBack={back} />;
  }
  return (
    <section class="look-back">
      <div class="look-back-bar row">
        <h1>{t("review.title")}</h1>
        {people.length > 1 && <WhoseMoves table={table} people={people} value={player} onChoose={setPlayer} />}
        <button type="button" class="button" onClick={onClose}>
          <Icon name="cross" />
          {t("app.close")}
        </button>
      </div>
      <Review
        key={player}
        pass={pass}
        table={table}
        player={player}
        startAt={trying?.moment.move}
        action={(moment) => (
          <button type="button" class="button go" onClick={() => setTrying({ moment, now: true })}>
            <Icon name="turn" />
            {t("review.tryAgain")}
          </button>
        )}
      />
    </section>
  );
}
