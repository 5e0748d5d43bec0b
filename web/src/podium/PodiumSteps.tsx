import "./podium.css";
import type { Place } from "../api/types";
import { t } from "../locales/text";
import { Name } from "../room/Name";
import { isComputer, type NameOf } from "../room/names";
import { Cat } from "../ui/Cat";
import { asPrinted } from "./PrintedSwitch";
import { caveatOf, type Finish, isDraw } from "./words";

/** The winners stand in the middle, and ties share a step. */
export function PodiumSteps({ podium, nameOf }: { podium: Finish; nameOf: NameOf }) {
  const counted = asPrinted.value ? "printed_points" : "points";
  const steps = [...new Set(podium.places.map(({ place }) => place))];
  const caveat = caveatOf(podium);
  return (
    <>
      {caveat && <p class="podium-caveat">{caveat}</p>}
      <ol class="podium">
        {steps.map((step) => {
          const standing = podium.places.filter(({ place }) => place === step);
          return (
            <li key={step} class="step" data-place={step} style={{ flexGrow: standing.length }}>
              <div class="step-players">
                {standing.map((place) => (
                  <Finisher key={place.player_id} place={place} nameOf={nameOf} />
                ))}
              </div>
              <div class="step-block">
                <strong>{isDraw(podium) ? t("podium.draw") : t("podium.place", { place: step })}</strong>
                <span>{t("podium.points", { points: standing[0]?.[counted] ?? 0 })}</span>
              </div>
            </li>
          );
        })}
      </ol>
    </>
  );
}

function Finisher({ place, nameOf }: { place: Place; nameOf: NameOf }) {
  const colour = place.colours[0] ?? "grey";
  const won = place.place === 1;
  return (
    <div class="finisher">
      <Name player={place.player_id}>{nameOf(place.player_id, colour)}</Name>
      <Cat colour={colour} mood={won ? "happy" : "awake"} crowned={won} robot={isComputer(place.player_id) && !won} />
    </div>
  );
}
