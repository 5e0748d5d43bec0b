import "./cards.css";
import { Link } from "wouter-preact";
import type { Pass } from "../../../api/endpoints";
import { useFetched } from "../../../api/useFetched";
import { rich, t } from "../../../locales/text";
import { LoopbackNote } from "../../../room/InvitationCard";
import { PupilCat } from "../../../ui/PupilCat";
import { Loading } from "../../../ui/page/Page";
import { QrCode } from "../../../ui/QrCode";
import { classes, type PrintedCard } from "../endpoints";
import { byName, type ClassProps, nameOf } from "../useClass";

/** Two across and four down fit on both A4 and Letter. */
const CARDS_A_SHEET = 8;

/** With no ids, it has every pupil's card. */
export function cardsPage({ code }: Pass, only: readonly string[]): string {
  return `/class/${code}/cards${only.length > 0 ? `?only=${only.join(",")}` : ""}`;
}

export function Cards({ pass, view }: ClassProps) {
  const cards = useFetched(String(view.version), () => classes.cards(pass));
  const only = new URLSearchParams(location.search).get("only")?.split(",");
  if (!cards) {
    return <Loading />;
  }
  const pupils = byName(cards.pupils).filter(({ id }) => !only || only.includes(id));
  const sheets = Array.from({ length: Math.ceil(pupils.length / CARDS_A_SHEET) }, (_, sheet) =>
    pupils.slice(sheet * CARDS_A_SHEET, (sheet + 1) * CARDS_A_SHEET),
  );
  return (
    <>
      <div class="cards-intro card stack">
        <div class="row">
          <button type="button" class="button large go" disabled={pupils.length === 0} onClick={() => print()}>
            {t("cards.print", { count: pupils.length })}
          </button>
          {only && (
            <Link to={`/class/${pass.code}`} class="button">
              {t("cards.back")}
            </Link>
          )}
          <p class="quiet">{t("cards.how")}</p>
        </div>
        <LoopbackNote invitation={cards} />
      </div>
      {sheets.map((sheet) => (
        <ul key={sheet[0]?.id} class="card-sheet">
          {sheet.map((pupil) => (
            <Card key={pupil.id} pupil={pupil} className={view.name} address={cards.address} />
          ))}
        </ul>
      ))}
    </>
  );
}

function Card({ pupil, className, address }: { pupil: PrintedCard; className: string; address: string }) {
  const name = nameOf(pupil);
  const site = (
    <strong dir="ltr" translate={false}>
      {address.replace(/^http:\/\//, "")}
    </strong>
  );
  return (
    <li class="pupil-card">
      <div class="pupil-card-who">
        <PupilCat cat={pupil.cat} />
        <bdi class="pupil-card-name" data-long={name.length > 12} translate={false}>
          {name}
        </bdi>
        <bdi class="one-line" translate={false}>
          {className}
        </bdi>
      </div>
      {pupil.card && <QrCode rows={pupil.qr} label={t("cards.qr", { name })} />}
      {pupil.card ? (
        <strong class="pupil-card-code" dir="ltr" translate={false}>
          {pupil.card}
        </strong>
      ) : (
        <p class="note trouble">{t("cards.lost")}</p>
      )}
      <p>{rich("cards.use", { site })}</p>
    </li>
  );
}
