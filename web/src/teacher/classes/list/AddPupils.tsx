import "./list.css";
import { useState } from "preact/hooks";
import { rich, t } from "../../../locales/text";
import { ErrorMessage } from "../../../ui/ErrorMessage";
import { useFocusOnChange } from "../../../ui/page/focus";
import { useAction } from "../../../ui/useAction";
import { type ListReading, lists, type ReadingOptions } from "../endpoints";
import type { ClassProps } from "../useClass";
import { ListPreview } from "./ListPreview";

const LARGEST_LIST = 2 ** 20;
const TOO_LARGE = { cause: "too_large", line: null } as const;

type Props = ClassProps & { onAdded(ids: string[]): void };

interface Read {
  list: Blob;
  options: ReadingOptions;
  reading: ListReading;
}

/** From a list that is pasted, chosen or dropped to a preview of what saving it would do. */
export function AddPupils(props: Props) {
  const [pasted, setPasted] = useState("");
  const [read, setRead] = useState<Read>();
  const [fault, setFault] = useState<ListReading["fault"]>(null);
  const { failure, busy, run } = useAction();
  useFocusOnChange(JSON.stringify(read?.options));

  function take(list: Blob | undefined, options: ReadingOptions = {}) {
    run(async () => {
      if (list && list.size > LARGEST_LIST) {
        setFault(TOO_LARGE);
      } else if (list) {
        const reading = await lists.read(props.pass, list, options);
        setFault(reading.fault);
        setRead(reading.fault ? undefined : { list, options, reading });
      }
    });
  }

  if (read) {
    const { list, options, reading } = read;
    const readAs = (change: ReadingOptions) => take(list, { ...options, ...change });
    return (
      <div class="stack">
        <ErrorMessage failure={failure} />
        <Columns reading={reading} options={options} readAs={readAs} />
        {reading.column ? (
          <ListPreview key={JSON.stringify(options)} {...props} reading={reading} onBack={() => setRead(undefined)} />
        ) : (
          <div class="row">
            <button type="button" class="button" onClick={() => setRead(undefined)}>
              {t("list.back")}
            </button>
          </div>
        )}
      </div>
    );
  }
  return (
    <form
      class="list-source stack"
      onSubmit={(event) => {
        event.preventDefault();
        take(new Blob([pasted]));
      }}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        const file = event.dataTransfer?.files[0];
        if (file) {
          event.preventDefault();
          take(file);
        }
      }}
    >
      <label class="lesson-field">
        <span>{t("list.paste")}</span>
        <textarea
          dir="auto"
          rows={8}
          value={pasted}
          placeholder={t("list.example")}
          autocomplete="off"
          spellcheck={false}
          data-initial-focus
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      </label>
      <ErrorMessage failure={failure} />
      {fault && (
        <p class="note trouble" role="alert">
          {fault.line && `${t("list.line", { line: fault.line })} `}
          {t(`list.fault.${fault.cause}`)}
        </p>
      )}
      <div class="row">
        <button type="submit" class="button primary" aria-disabled={busy}>
          {t("list.read")}
        </button>
        <label class="list-file button">
          {t("list.choose")}
          <input
            type="file"
            accept=".csv,.tsv,.txt,.xlsx"
            onChange={({ currentTarget }) => {
              take(currentTarget.files?.[0]);
              currentTarget.value = "";
            }}
          />
        </label>
      </div>
      <p class="quiet">{t("list.privacy")}</p>
    </form>
  );
}

interface ColumnsProps extends Pick<Read, "reading" | "options"> {
  readAs(change: ReadingOptions): void;
}

/** Asks which column has the first names, what a comma means, and which way round whole names are. */
function Columns({ reading, options, readAs }: ColumnsProps) {
  const asks = !(reading.column || reading.one_or_two) || options.column !== undefined;
  return (
    <>
      {asks && (
        <fieldset class="list-columns">
          <legend>{t("list.whichColumn")}</legend>
          {reading.columns.map(({ column, heading, samples }) => (
            <button
              key={column}
              type="button"
              class={column === reading.column ? "button primary" : "button"}
              aria-pressed={column === reading.column}
              onClick={() => readAs({ column })}
            >
              <small>{heading || t("list.column", { column })}</small>
              {rich("list.samples", { names: <bdi translate={false}>{samples.join(", ")}</bdi> })}
            </button>
          ))}
        </fieldset>
      )}
      {reading.one_or_two && (
        <fieldset class="list-columns">
          <legend>{rich("list.oneOrTwo", { text: <bdi translate={false}>{reading.one_or_two.text}</bdi> })}</legend>
          {[false, true].map((two) => (
            <button
              key={String(two)}
              type="button"
              class={two === options.two_on_a_line ? "button primary" : "button"}
              aria-pressed={two === options.two_on_a_line}
              onClick={() => readAs({ two_on_a_line: two })}
            >
              {t(two ? "list.two" : "list.one")}
            </button>
          ))}
        </fieldset>
      )}
      {reading.has_whole_names && (
        <label class="lesson-switch">
          <input
            type="checkbox"
            checked={options.surname_first ?? false}
            onChange={(event) => readAs({ surname_first: event.currentTarget.checked })}
          />
          {t("list.surnameFirst")}
        </label>
      )}
    </>
  );
}
