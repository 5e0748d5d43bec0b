import "./lineup.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useGeometry } from "../../board/geometry/useGeometry";
import { useGameForm } from "../../games/catalogue";
import { LevelPicker } from "../../games/pickers/LevelPicker";
import { TimerPicker } from "../../games/pickers/TimerPicker";
import { VariantPicker } from "../../games/pickers/VariantPicker";
import { t, wordFor } from "../../locales/text";
import type { StoredValue } from "../../storage/storedValue";
import { Cat } from "../../ui/Cat";
import { Choice } from "../../ui/Choice";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { Icon } from "../../ui/Icon";
import { useAction } from "../../ui/useAction";
import type { GiantBody } from "../endpoints";
import { bodyOf, type Kind, type Lineup } from "./lineup";

const TURN_SECONDS = [null, 30, 60, 90];

interface Props {
  /** Where the choices are kept for next time. */
  stored: StoredValue<Lineup>;
  kinds: readonly Kind[];
  nameOfKind(kind: Kind): string;
  offersClock?: boolean;
  /** More to ask about a seat that isn't the computer's. */
  aboutSeat?(seat: number, colour: string): ComponentChildren;
  note?(body: GiantBody): string;
  start(body: GiantBody): Promise<void>;
}

/** Choosing a game, who sits where, and a timer. */
export function LineupForm({ stored, kinds, nameOfKind, offersClock = false, aboutSeat, note, start }: Props) {
  const [lineup, setLineup] = useState(() => stored.read());
  const { busy, failure, run } = useAction();
  const geometry = useGeometry(lineup.variant);
  const players = useGameForm(lineup.variant)?.players ?? 0;
  const body = bodyOf(lineup, players);
  const nobodyHere = players > 0 && body.seats.every(({ kind }) => kind !== "person");

  // From the stored, since several level pickers can change their seats in one render.
  function change(changes: Partial<Lineup>) {
    stored.write({ ...stored.read(), ...changes });
    setLineup(stored.read());
  }

  function changeSeat(index: number, changes: Partial<Lineup["seats"][number]>) {
    change({ seats: stored.read().seats.map((seat, other) => (other === index ? { ...seat, ...changes } : seat)) });
  }

  function submit(event: Event) {
    event.preventDefault();
    run(() => start(body));
  }

  return (
    <form onSubmit={submit}>
      <div class="lineup">
        <section class="card stack">
          <h2>{t("lineup.game")}</h2>
          <VariantPicker value={lineup.variant} onChoose={(variant) => change({ variant })} />
          <TimerPicker value={lineup} turnSeconds={TURN_SECONDS} offersClock={offersClock} onChoose={change} />
        </section>
        <section class="card stack">
          <h2>{t("lineup.seats")}</h2>
          <ol class="lineup-seats">
            {lineup.seats.slice(0, players).map(({ kind, level }, index) => {
              const colour = geometry?.colourName(index + 1) ?? "grey";
              return (
                <li key={index} class="lineup-seat" data-colour={colour}>
                  <Cat colour={colour} robot={kind === "computer"} mood={kind === "person" ? "happy" : "awake"} />
                  <div class="stack">
                    <Choice
                      label={t("lineup.seat", { colour: wordFor("colour", colour), number: index + 1 })}
                      options={kinds}
                      value={kind}
                      nameOf={nameOfKind}
                      onChoose={(kind) => changeSeat(index, { kind })}
                    />
                    {kind === "computer" ? (
                      <LevelPicker
                        variant={lineup.variant}
                        value={level}
                        onChoose={(level) => changeSeat(index, { level })}
                      />
                    ) : (
                      aboutSeat?.(index, colour)
                    )}
                  </div>
                </li>
              );
            })}
          </ol>
        </section>
      </div>
      <div class="lineup-start">
        <button type="submit" class="button large go" disabled={busy || nobodyHere || players === 0}>
          <Icon name="play" />
          {t("lineup.start")}
        </button>
        <p class={nobodyHere ? "note" : "quiet"} role="status">
          {nobodyHere ? t("lineup.nobodyHere") : note?.(body)}
        </p>
        <ErrorMessage failure={failure} />
      </div>
    </form>
  );
}
