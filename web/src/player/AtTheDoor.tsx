import { useEffect } from "preact/hooks";
import type { Failure } from "../api/failure";
import { t } from "../locales/text";
import { type Seat, seats } from "../storage/seats";
import { Announcement, Page } from "../ui/page/Page";
import { Farewell } from "./Farewell";
import { OwnName } from "./OwnName";
import { useDoor } from "./useDoor";
import { usePlayerTitle } from "./usePlayerTitle";

interface Props {
  seat: Seat;
  shutOut: Failure | undefined;
  onLetIn(playerId: string): void;
}

/** Outside the room: not let in yet, turned away, removed, or replaced by another device. */
export function AtTheDoor({ seat, shutOut, onLetIn }: Props) {
  const { refusal, offline } = useDoor(seat, shutOut, onLetIn);
  const name = refusal ? "" : seat.name;

  useEffect(() => {
    if (refusal) {
      seats.refused(seat, refusal);
    }
  }, [seat, refusal]);

  return (
    <Page bar={<OwnName name={name} />} offline={offline}>
      {refusal ? <Farewell shutOut={refusal} /> : <Knocking seat={seat} />}
    </Page>
  );
}

function Knocking({ seat }: { seat: Seat }) {
  usePlayerTitle(t("waiting.tab"), seat.name);
  return (
    <Announcement title={t("door.title")} mood="awake">
      <strong class="held-up">{seat.knock}</strong>
      <p>{t("door.number")}</p>
    </Announcement>
  );
}
