import { useState } from "preact/hooks";
import { CubePicture } from "../../board/cubes/Block";
import { t } from "../../locales/text";
import { Icon } from "../../ui/Icon";
import type { SolidFacts } from "../endpoints";

const SPAN = 4;

/** A piece of Blokus 3D, in each of the ways that it can stand. */
export function SolidPiece({ facts }: { facts: SolidFacts }) {
  const { orientations } = facts;
  const [way, setWay] = useState(0);
  const values = [
    [t("explorer.volume"), facts.volume],
    [t("explorer.surface"), facts.surface],
    [t("explorer.corners"), facts.corners],
    [t("explorer.planes"), facts.mirror_planes],
    [t("explorer.turning"), facts.turning_order],
    [t("explorer.ways"), orientations.length],
  ] as const;
  return (
    <>
      <div class="explorer-stage card">
        <div class="explorer-picture">
          <CubePicture cubes={orientations[way] ?? []} colour="blue" span={SPAN} />
        </div>
        <p class="explorer-words" role="status">
          {t("explorer.solid.text", { number: way + 1, count: orientations.length })}
        </p>
        <div class="explorer-moves row">
          <button type="button" class="button primary" onClick={() => setWay((way + 1) % orientations.length)}>
            <Icon name="turn" />
            {t("table.turn")}
          </button>
        </div>
      </div>
      <ul class="explorer-facts">
        {values.map(([name, count]) => (
          <li key={name} class="card">
            {name} <strong>{t("explorer.number", { count })}</strong>
          </li>
        ))}
      </ul>
    </>
  );
}
