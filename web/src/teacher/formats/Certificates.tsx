import "./certificates.css";
import { type ComponentChild, render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { onThePodium, topOf } from "../../formats/top";
import type { Ranked } from "../../formats/types";
import { t } from "../../locales/text";
import { Cat } from "../../ui/Cat";
import { Choice } from "../../ui/Choice";
import { Sheet } from "../controls/Sheet";
import type { LessonProps } from "../props";
import { Field } from "../settings/InlineForm";

const FOR_WHOM = ["podium", "everybody"] as const;
const LONGEST_TITLE = 60;
const TILES = ["blue", "yellow", "red", "green"];

/** A page for each child. Only those at the top of the list have their place on it. */
export function CertificatesSheet({ lesson, room, nameOf }: LessonProps) {
  const [forWhom, setForWhom] = useState<(typeof FOR_WHOM)[number]>("everybody");
  const [title, setTitle] = useState("");
  const standings = room.championship?.standings ?? [];
  const top = topOf(standings, room.player_count);
  const neverPlayed = room.teacher?.newcomers ?? [];
  // The top ten may end in the middle of a shared place.
  const placed = standings.filter((line) => top.some(({ place }) => place === line.place));
  const lines = (forWhom === "podium" ? onThePodium(placed) : standings).filter(
    ({ player_id }) => !neverPlayed.includes(player_id),
  );
  const certificates = lines.map((line) => (
    <Certificate
      key={line.player_id}
      title={title.trim() || t("certificate.usualTitle")}
      name={nameOf(line.player_id)}
      line={line}
      isPlaced={placed.includes(line)}
    />
  ));
  usePrintedInstead(certificates);

  return (
    <Sheet lesson={lesson} title={t("certificate.button")} size="wide">
      <div class="certificate-form">
        <div class="stack">
          <Field label={t("certificate.title")}>
            <input
              dir="auto"
              maxLength={LONGEST_TITLE}
              placeholder={t("certificate.usualTitle")}
              value={title}
              onInput={(event) => setTitle(event.currentTarget.value)}
            />
          </Field>
          <Choice<(typeof FOR_WHOM)[number]>
            label={t("certificate.for")}
            options={FOR_WHOM}
            value={forWhom}
            nameOf={(option) => t(`certificate.for.${option}`)}
            onChoose={setForWhom}
          />
          <p class="quiet">{t("certificate.how")}</p>
          <button type="button" class="button large go" disabled={lines.length === 0} onClick={() => print()}>
            {t("certificate.print", { count: lines.length })}
          </button>
        </div>
        <div class="certificate-preview">{certificates[0]}</div>
      </div>
    </Sheet>
  );
}

function Certificate({
  title,
  name,
  line,
  isPlaced,
}: {
  title: string;
  name: string;
  line: Ranked;
  isPlaced: boolean;
}) {
  const { place, points } = line;
  return (
    <article class="certificate" data-place={isPlaced ? place : undefined}>
      <div class="certificate-cats">
        {TILES.map((colour) => (
          <Cat key={colour} colour={colour} mood="happy" crowned={isPlaced && place === 1} />
        ))}
      </div>
      <h3 dir="auto">{title}</h3>
      <p>{t("certificate.awardedTo")}</p>
      <bdi class="certificate-name">{name}</bdi>
      <strong class="certificate-feat">
        {isPlaced ? t("certificate.place", { place }) : t("certificate.tookPart")}
      </strong>
      <p>{points > 0 && t("podium.points", { points })}</p>
      <div class="certificate-foot">
        <span>{t("certificate.date", { date: Date.now() })}</span>
        <span class="certificate-signature">{t("certificate.signed")}</span>
      </div>
    </article>
  );
}

/** While the component is shown, printing gives these pages and nothing of the app. */
function usePrintedInstead(pages: ComponentChild) {
  const [paper] = useState(() => Object.assign(document.createElement("div"), { className: "certificate-pages" }));
  useLayoutEffect(() => {
    document.body.prepend(paper);
    return () => {
      render(null, paper);
      paper.remove();
    };
  }, [paper]);
  useLayoutEffect(() => {
    const draw = () => render(pages, paper);
    addEventListener("beforeprint", draw);
    return () => removeEventListener("beforeprint", draw);
  }, [pages, paper]);
}
