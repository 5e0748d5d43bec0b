import type { TableView } from "../api/types";
import { useGeometry } from "../board/geometry/useGeometry";
import { listed, t, wordFor } from "../locales/text";
import { seatOf } from "../table/seatContext";
import { Choice } from "../ui/Choice";

interface Props {
  table: TableView;
  people: string[];
  value: string | undefined;
  /** Without it people go by their colours, as they must on a projector. */
  nameOf?(player: string): string;
  onChoose(player: string): void;
}

export function WhoseMoves({ table, people, value = "", nameOf, onChoose }: Props) {
  const geometry = useGeometry(table.variant);
  function labelOf(player: string): string {
    const colours = seatOf(table, player)?.colours ?? [];
    const inWords = listed(colours.map((colour) => wordFor("colour", geometry?.colourName(colour) ?? "grey")));
    return nameOf ? `\u2068${nameOf(player)}\u2069 (${inWords})` : inWords;
  }
  return geometry ? (
    <div class="review-steps row">
      <Choice label={t("review.whose")} options={people} value={value} nameOf={labelOf} onChoose={onChoose} />
    </div>
  ) : null;
}
