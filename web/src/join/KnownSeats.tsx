import { useEffect, useState } from "preact/hooks";
import { member } from "../api/endpoints";
import { Failure } from "../api/failure";
import { rich, t } from "../locales/text";
import { type Seat, seats } from "../storage/seats";
import { Loading } from "../ui/page/Page";
import { enterRoom } from "./entering";

const CHECK_EVERY_MS = 4000;

/** Devices are shared, so it asks who is here, and every answer looks alike. */
export function KnownSeats({ known, onSomeoneElse }: { known: Seat[] | undefined; onSomeoneElse(): void }) {
  if (!known) {
    return <Loading />;
  }
  return (
    <fieldset class="who-are-you stack">
      <legend>{t("join.whoAreYou")}</legend>
      <div class="known-seats">
        {known.map((seat) => (
          <button key={seat.token} type="button" class="button" onClick={() => enterRoom(seat)}>
            <span>{seat.name ? rich("join.iAm", { name: <bdi>{seat.name}</bdi> }) : t("join.continue")}</span>
          </button>
        ))}
      </div>
      <button type="button" class="button" onClick={onSomeoneElse}>
        {t("join.someoneElse")}
      </button>
    </fieldset>
  );
}

/**
 * The seats that were taken in this browser, in this room. It is undefined until the server has been asked about them,
 * since the room may have closed, or lost its names, while nobody here was looking.
 */
export function useKnownSeats(code: string): Seat[] | undefined {
  const [checked, setChecked] = useState<{ code: string }>();
  const known = seats.inRoom(code);
  const anyKnown = known.length > 0;

  useEffect(() => {
    let wanted = anyKnown;
    async function checkAll() {
      if (wanted) {
        await Promise.all(seats.inRoom(code).map(check));
      }
      if (wanted) {
        setChecked({ code });
        setTimeout(checkAll, CHECK_EVERY_MS);
      }
    }
    checkAll();
    return () => {
      wanted = false;
    };
  }, [code, anyKnown]);

  return anyKnown && checked?.code !== code ? undefined : known;
}

async function check(seat: Seat): Promise<void> {
  const answer = await member.room(seat).catch(Failure.from);
  if (answer instanceof Failure) {
    seats.refused(seat, answer);
  } else {
    seats.follow(answer);
  }
}
