import { useState } from "preact/hooks";
import { Failure } from "../../../api/failure";
import { useFetched } from "../../../api/useFetched";
import { listed, t } from "../../../locales/text";
import { ErrorMessage } from "../../../ui/ErrorMessage";
import { Icon } from "../../../ui/Icon";
import { Act } from "../Act";
import { type ListedChild, type ListMatch, type ListReading, lists } from "../endpoints";
import { type ClassProps, nameOf } from "../useClass";

const NEW = "new";

interface Props extends ClassProps {
  reading: ListReading;
  onBack(): void;
  onAdded(ids: string[]): void;
}

/** A child on the list, by their place in it. `asked` stays set once the preview has had a question about them. */
type Row = { place: number; child: ListedChild; asked?: boolean };

/** Shows what saving would do, and takes the teacher's answers. The server does the matching, again after each. */
export function ListPreview({ pass, view, after, reading, onBack, onAdded }: Props) {
  const [rows, setRows] = useState<Row[]>(() => reading.children.map((child, place) => ({ place, child })));
  const children = rows.map(({ child }) => child);
  const preview = useFetched(JSON.stringify([children, view.version]), async () => {
    const answer = await lists.preview(pass, children).catch(Failure.from);
    return answer instanceof Failure ? { failure: answer } : { ...answer, places: rows.map(({ place }) => place) };
  });
  const [known, setKnown] = useState<Extract<typeof preview, { places: number[] }>>();
  if (preview && "places" in preview && preview !== known) {
    setKnown(preview);
  }
  const matchOf = (row: Row) => known?.matches[known.places.indexOf(row.place)];
  const newCount = rows.filter((row) => matchOf(row)?.pupil === null).length;

  function change(row: Row, answer: Partial<ListedChild>) {
    const asked = row.asked || matchOf(row)?.unsure;
    setRows((now) =>
      now.map((one) => (one.place === row.place ? { ...one, asked, child: { ...one.child, ...answer } } : one)),
    );
  }

  async function save() {
    const saved = known && (await after(lists.save(pass, children, known.list_version)));
    onAdded(saved?.pupils.map(({ id }) => id) ?? []);
  }

  return (
    <>
      <p role="status">
        <strong>
          {known && t("list.summary", { count: rows.length, new: newCount, known: rows.length - newCount })}
        </strong>{" "}
        {known && newCount > 0 && t("list.check")}
      </p>
      <ul class="list-preview">
        {rows.map((row) => {
          const match = matchOf(row);
          return (
            match && (
              <ChildRow
                key={row.place}
                row={row}
                match={match}
                view={view}
                guessed={reading.guessed.includes(row.place)}
                onChange={(answer) => change(row, answer)}
                onLeaveOut={() => setRows(rows.filter((other) => other !== row))}
              />
            )
          );
        })}
      </ul>
      {reading.skipped.length > 0 && (
        <p class="quiet">
          {t("list.skipped", { count: reading.skipped.length, lines: listed(reading.skipped.map(String)) })}
        </p>
      )}
      <ErrorMessage failure={preview && "failure" in preview ? preview.failure : undefined} />
      <div class="row">
        {known && (
          <Act look="go" act={save}>
            {t("list.save", { count: newCount })}
          </Act>
        )}
        <button type="button" class="button" onClick={onBack}>
          {t("list.back")}
        </button>
      </div>
    </>
  );
}

interface RowProps extends Pick<ClassProps, "view"> {
  row: Row;
  match: ListMatch;
  /** Nothing in the list showed where their surname ends. */
  guessed: boolean;
  onChange(answer: Partial<ListedChild>): void;
  onLeaveOut(): void;
}

function ChildRow({ row, match, view, guessed, onChange, onLeaveOut }: RowProps) {
  const asListed = `${row.child.first_name} ${row.child.initial}`.trim();
  const asks = match.unsure || row.asked;
  const mayHaveSurname = guessed && !match.pupil && !row.child.name;
  return (
    <li data-asks={asks || match.alike || mayHaveSurname} data-known={match.pupil !== null}>
      {match.pupil ? (
        <p>
          <bdi translate={false}>{asks ? asListed : match.name}</bdi> {!asks && <small>{t("list.known")}</small>}
        </p>
      ) : (
        <input
          key={match.name}
          dir="auto"
          aria-label={t("list.nameOf", { name: asListed, number: row.place + 1 })}
          defaultValue={match.name}
          autocomplete="off"
          spellcheck={false}
          onChange={({ currentTarget }) => onChange({ name: currentTarget.value.trim() || null })}
        />
      )}
      {!match.pupil && (
        <button
          type="button"
          class="list-leave-out"
          aria-label={t("list.leaveOut", { name: match.name })}
          onClick={onLeaveOut}
        >
          <Icon name="cross" />
        </button>
      )}
      {asks && (
        <label class="lesson-field">
          <span>{t("list.who", { name: asListed })}</span>
          <select
            value={match.pupil ?? NEW}
            onChange={({ currentTarget: { value } }) =>
              onChange({ is_new: value === NEW, same_as: value === NEW ? null : value })
            }
          >
            <option value={NEW}>{t("list.someoneNew")}</option>
            {view.pupils
              .filter(({ id }) => match.namesakes.includes(id))
              .map((pupil) => (
                <option key={pupil.id} value={pupil.id}>
                  {t("list.samePupil", { name: nameOf(pupil) })}
                </option>
              ))}
          </select>
        </label>
      )}
      {match.alike && <small>{t("list.alike")}</small>}
      {mayHaveSurname && <small>{t("list.guessed")}</small>}
    </li>
  );
}
