import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useFetched } from "../api/useFetched";
import { useGeometry } from "../board/geometry/useGeometry";
import { t, wordFor } from "../locales/text";
import { LoopbackNote } from "../room/InvitationCard";
import { type FriendInvitation, inRoom } from "../solo/endpoints";
import type { SoloContext } from "../solo/game/soloContext";
import { Cat } from "../ui/Cat";
import { ErrorMessage } from "../ui/ErrorMessage";
import { QrCode } from "../ui/QrCode";
import { useAction } from "../ui/useAction";

/** Each friend's seat. The host also sees its link, and can make a new one. */
export function Friends({ live, room }: Pick<SoloContext, "live" | "room">) {
  const { solo, you } = room;
  const hosting = solo?.host === you;
  const geometry = useGeometry(solo?.variant ?? "");
  const links = useFetched(hosting ? String(room.version) : null, () => inRoom.invitations(live.pass));
  const { failure, run } = useAction();
  const order = room.tables[0]?.players ?? solo?.seats.map(({ player_id }) => player_id) ?? [];
  const friends = solo?.seats.filter(({ kind }) => kind === "friend") ?? [];

  const renew = (player: string) => run(() => inRoom.inviteAgain(live.pass, player));

  return (
    <div class="friends stack">
      <ul>
        {friends.map(({ player_id, here }) => {
          const colour = geometry?.colourName(order.indexOf(player_id) + 1) ?? "grey";
          const link = here ? undefined : links?.find((each) => each.player_id === player_id);
          const state = player_id === you ? "you" : here ? "here" : "coming";
          return (
            <li key={player_id} class="friend card stack" data-colour={colour}>
              <div class="row">
                <Cat colour={colour} mood={here ? "happy" : "asleep"} />
                <h2 aria-live="polite">{t("friend.state", { state, colour: wordFor("colour", colour) })}</h2>
              </div>
              {link && <PrivateLink link={link} colour={wordFor("colour", colour)} />}
              {hosting && here && <p class="quiet">{t("friend.renew.detail")}</p>}
              {hosting && (
                <button type="button" class="button small" onClick={() => renew(player_id)}>
                  {t("friend.renew")}
                </button>
              )}
            </li>
          );
        })}
      </ul>
      <ErrorMessage failure={failure} />
      {Boolean(links?.length) && <p class="quiet">{t("friend.safety")}</p>}
      <LoopbackNote invitation={links?.[0]} />
    </div>
  );
}

function PrivateLink({ link, colour }: { link: FriendInvitation; colour: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  useLayoutEffect(() => setCopied(undefined), [link.url]);
  const select = () => field.current?.setSelectionRange(0, link.url.length);

  // navigator.clipboard is missing on plain HTTP, where the old command still works.
  function copy() {
    field.current?.focus();
    select();
    setCopied(document.execCommand("copy"));
  }

  return (
    <>
      <QrCode rows={link.qr} label={t("friend.qr", { colour })} />
      <div class="private-link">
        <input
          type="text"
          dir="ltr"
          translate={false}
          readOnly
          ref={field}
          value={link.url}
          aria-label={t("friend.link", { colour })}
          onClick={select}
        />
        <button type="button" class="button primary" onClick={copy}>
          {t("friend.copy")}
        </button>
      </div>
      <p role="status">{t("friend.copied", { copied: String(copied) })}</p>
    </>
  );
}
