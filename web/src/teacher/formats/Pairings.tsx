import { useMemo } from "preact/hooks";
import { currentLanguage, t } from "../../locales/text";
import type { ChampionshipProps } from "./props";

const MOST_LETTERS = 16;
const NUMBER_EMS = 2.9;
const LETTER_EMS = 0.54;
/** The space's width over its height, times a line's height in ems. */
const SHAPE = 2;

/** Everybody in alphabetical order with their table, so that a child finds theirs at once, and no rank shows. */
export function Pairings({ room, nameOf, championship: { bye } }: ChampionshipProps) {
  const language = currentLanguage();
  // Every move at every table draws the page again.
  const lines = useMemo(() => {
    const seated = room.tables.flatMap(({ number, players }) => players.map((id) => ({ id, number })));
    const { compare } = new Intl.Collator(language, { numeric: true });
    return [...seated, ...(bye ? [{ id: bye, number: 0 }] : [])]
      .map((line) => ({ ...line, name: nameOf(line.id) }))
      .sort((one, other) => compare(one.name, other.name));
  }, [room, language]);
  // The end of a name is what tells two Alexandrias apart, so a line is wide enough for the longest.
  const letters = Math.min(Math.max(...lines.map(({ name }) => name.length)), MOST_LETTERS);
  const ems = NUMBER_EMS + LETTER_EMS * letters;
  const columns = Math.ceil(Math.sqrt((lines.length * SHAPE) / ems));
  const rows = Math.ceil(lines.length / columns);
  return (
    <section class="pairings card" style={{ "--columns": columns, "--rows": rows, "--ems": ems }}>
      <h2>{t("pairings.title")}</h2>
      <ul>
        {lines.map(({ id, name, number }) => (
          <li key={id}>
            <strong data-bye={!number}>
              <span class="visually-hidden">{number ? t("pairings.table") : ""}</span>
              {number || t("pairings.bye")}
            </strong>
            <bdi class="one-line">{name}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}
