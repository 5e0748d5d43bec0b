import { useGameForm } from "../../games/catalogue";
import { GameEmblem } from "../../games/pickers/GameEmblem";
import { wordFor } from "../../locales/text";
import { nameInWords } from "../words";

interface Props {
  variant: string;
  title?: string;
  names?: readonly string[];
  detail: string;
}

/** One game in a list. */
export function GameLabel({ variant, title, names = [], detail }: Props) {
  const form = useGameForm(variant);
  const variantName = wordFor("variant", variant);
  const facts = [...(title ? [variantName] : []), ...names.filter(Boolean).map(nameInWords), detail];
  return (
    <span class="study-label">
      {form && <GameEmblem game={form.game} />}
      <span class="one-line">
        <bdi translate={!title}>{title || variantName}</bdi>
        <small class="quiet">
          {facts.flatMap((fact, index) => [
            index > 0 ? " · " : "",
            <bdi key={fact} translate={!names.includes(fact)}>
              {fact}
            </bdi>,
          ])}
        </small>
      </span>
    </span>
  );
}
