import { useMemo } from "preact/hooks";
import { currentLanguage, t } from "../../locales/text";
import type { ChampionshipProps } from "./props";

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
  // A line is about five times as wide as it is tall, and the space a little wider than it is tall.
  const columns = Math.ceil(Math.sqrt(lines.length / 4));
  const rows = Math.ceil(lines.length / columns);
  return (
    <section class="pairings card" style={{ "--columns": columns, "--rows": rows }}>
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
