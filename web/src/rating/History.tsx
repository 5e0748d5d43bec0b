import { LANGUAGES } from "../locales/languages";
import { currentLanguage, t } from "../locales/text";
import type { RatedResult } from "../profile/endpoints";
import { RatingChange } from "./RatingChange";
import { resultInWords } from "./words";

const COLUMNS = ["date", "level", "result", "rating"] as const;

/** The graph as a table, newest first. */
export function History({ results }: { results: RatedResult[] }) {
  const dates = new Intl.DateTimeFormat(LANGUAGES[currentLanguage()].locale, { dateStyle: "medium" });
  return (
    <details class="rating-history">
      <summary>{t("rating.table")}</summary>
      <table>
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {t(`rating.column.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...results].reverse().map((result) => (
            <tr key={result.table_id}>
              <td>{dates.format(new Date(result.at))}</td>
              <td>{result.level}</td>
              <td>{resultInWords(result)}</td>
              <td>
                {result.rating} <RatingChange result={result} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
