import { useMemo, useState } from "preact/hooks";
import type { Pass } from "../api/endpoints";
import type { Schemas, TableView } from "../api/types";
import { useFetched } from "../api/useFetched";
import { useGeometry } from "../board/geometry/useGeometry";
import { t } from "../locales/text";
import { Loading } from "../ui/page/Page";
import { type Moment, reviews } from "./endpoints";
import { ShownMove } from "./marks";
import { OneMove } from "./OneMove";
import { reasonInWords } from "./words";

interface Props {
  pass: Pass;
  table: TableView;
  moment: Moment;
  onBack(): void;
}

/** The board as it was before a move, to try as many others as the child likes. */
export function TryAgain({ pass, table, moment, onBack }: Props) {
  const geometry = useGeometry(table.variant);
  const choices = useFetched(`${table.id} ${moment.move}`, () => reviews.choices(pass, table.id, moment.move));
  const pieces = useMemo(() => table.moves.slice(0, moment.move), [table, moment]);
  const [tried, setTried] = useState<Schemas["TryView"] & { cells: string[] }>();
  if (!geometry || !choices) {
    return <Loading />;
  }

  async function play(cells: string[]) {
    setTried({ ...(await reviews.tryAgain(pass, table.id, moment.move, cells)), cells });
  }

  const why = tried?.reason ? reasonInWords(geometry, tried.reason, tried.cells) : "";
  const outcome = tried && {
    words: `${t(`review.try.${tried.verdict}`)} ${why}`,
    marks: (
      <ShownMove
        geometry={geometry}
        move={{ colour: choices.colour, cells: tried.cells }}
        reason={tried.reason}
        side={["best", "better"].includes(tried.verdict) ? "better" : "played"}
      />
    ),
  };
  return (
    <OneMove geometry={geometry} pieces={pieces} choices={choices} play={play} outcome={outcome}>
      <div class="look-back-bar row">
        <h1>{t("review.try.title")}</h1>
        <button type="button" class={tried?.verdict === "best" ? "button primary" : "button"} onClick={onBack}>
          {t("review.try.back")}
        </button>
      </div>
    </OneMove>
  );
}
