import "./invitation.css";
import type { Invitation } from "../api/types";
import { rich, t } from "../locales/text";
import { QrCode } from "../ui/QrCode";

const TILE_COLOURS = ["blue", "yellow", "red", "green", "purple", "orange"];

interface Props {
  code: string;
  invitation: Invitation | undefined;
  /** In a class's lesson, whoever types the code waits at the door, so the card comes first. */
  byCard?: boolean;
}

/** The address, room code and QR code for joining. It scales with its parent's font size. */
export function InvitationCard({ code, invitation, byCard }: Props) {
  return (
    <section class="invitation">
      <p>{t("invitation.goTo")}</p>
      <strong class="address" dir="ltr" translate={false}>
        {invitation?.address.replace(/^http:\/\//, "")}
      </strong>
      {byCard && <p class="invitation-card">{t("invitation.card")}</p>}
      <p>{t(byCard ? "invitation.noCard" : "invitation.code")}</p>
      <strong class="room-code" dir="ltr" translate={false}>
        {[...code].map((letter, index) => (
          <span key={TILE_COLOURS[index]} data-colour={TILE_COLOURS[index]}>
            {letter}
          </span>
        ))}
      </strong>
      {invitation && <QrCode rows={invitation.qr} label={t("invitation.qr")} />}
    </section>
  );
}

export function LoopbackNote({ invitation }: { invitation: Pick<Invitation, "this_computer_only"> | undefined }) {
  const commands = { make: <code>make run HOST=0.0.0.0</code>, serve: <code>kittycorner serve --host 0.0.0.0</code> };
  return invitation?.this_computer_only ? <p class="note loopback">{rich("invitation.loopback", commands)}</p> : null;
}
