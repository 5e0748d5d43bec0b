import { useState } from "preact/hooks";
import { forRoom } from "../../api/endpoints";
import { request } from "../../api/request";
import type { Club } from "../../formats/types";
import { t } from "../../locales/text";
import { useSecondsUntil } from "../../table/status/useSecondsUntil";
import { Cat } from "../../ui/Cat";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { Icon } from "../../ui/Icon";
import { useAction } from "../../ui/useAction";
import type { StageProps } from "../props";

interface Wish {
  friend?: number;
  computer?: boolean;
}

/** Asking for a game at the club, and waiting for it. */
export function Ready({ live, club, room }: StageProps & { club: Club }) {
  const action = useAction();
  const [choosing, setChoosing] = useState(false);
  const [wait] = club.ready;
  const path = "/api/rooms/{code}/ready";
  const ask = (wish: Wish) =>
    action.run(async () => {
      live.takeRoom(await request("post", path, { ...forRoom(live.pass), body: { computer: false, ...wish } }));
      setChoosing(false);
    });
  const stop = () => action.run(async () => live.takeRoom(await request("delete", path, forRoom(live.pass))));

  return (
    <section class="club-ready card stack" data-waiting={Boolean(wait)}>
      <Cat colour="green" mood={wait ? "awake" : "happy"} />
      <div role="status">
        <h1>
          {!wait && t("ready.question", { again: String(room.podiums.length > 0) })}
          {wait && (wait.friend ? t("ready.waitingFor", { number: wait.friend }) : t("ready.looking"))}
        </h1>
      </div>
      <div class="club-offers stack" role="status">
        {club.asked_by.map((number) => (
          <button key={number} type="button" class="button sunny" onClick={() => ask({ friend: number })}>
            {t("ready.askedBy", { number })}
          </button>
        ))}
        {wait && <ComputerOffer at={wait.computer_at} accept={() => ask({ computer: true })} />}
      </div>
      {wait ? (
        <button key="stop" type="button" class="button" onClick={(event) => event.detail < 2 && stop()}>
          {t("ready.stop")}
        </button>
      ) : (
        <>
          <button type="button" class="button large go" onClick={(event) => event.detail < 2 && ask({})}>
            <Icon name="play" />
            {t("ready.button")}
          </button>
          <button type="button" class="button" aria-expanded={choosing} onClick={() => setChoosing(!choosing)}>
            {t("ready.friend")}
          </button>
          {choosing && <FriendForm choose={(friend) => ask({ friend })} />}
        </>
      )}
      <ErrorMessage failure={action.failure} />
      <p class="club-number">
        {t("ready.yourNumber")} <strong>{club.your_number}</strong>
      </p>
    </section>
  );
}

function ComputerOffer({ at, accept }: { at: string; accept(): void }) {
  return useSecondsUntil(at) > 0 ? null : (
    <button type="button" class="button primary" onClick={accept}>
      {t("ready.computer")}
    </button>
  );
}

function FriendForm({ choose }: { choose(friend: number): void }) {
  return (
    <form
      class="club-friend row"
      onSubmit={(event) => {
        event.preventDefault();
        choose(Number(new FormData(event.currentTarget).get("friend")));
      }}
    >
      <label class="row">
        {t("ready.friendsNumber")}
        <input name="friend" type="number" inputMode="numeric" min={1} max={9999} required autocomplete="off" />
      </label>
      <button type="submit" class="button primary">
        {t("ready.choose")}
      </button>
    </form>
  );
}
