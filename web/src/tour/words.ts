/** Our words for what the server names by id. */

import { type MessageKey, t } from "../locales/text";
import type { TourOpponent, TourStop } from "../profile/endpoints";

const ROUNDS_FROM_THE_END = ["tour.round.final", "tour.round.semi", "tour.round.quarter"] as const;

export const cityOf = ({ id }: Pick<TourStop, "id">) => t(`tour.city.${id}` as MessageKey);
export const cupOf = ({ id }: TourStop) => t(`tour.cup.${id}` as MessageKey);
export const nameOfCat = ({ id }: TourOpponent) => t(`tour.cat.${id}` as MessageKey);
export const lineOf = ({ id }: TourOpponent) => t(`tour.line.${id}` as MessageKey);
export const styleOf = (style: string) => t(`tour.style.${style}` as MessageKey);
export const aboutStyle = (style: string) => t(`tour.about.${style}` as MessageKey);

export function roundOf(stop: TourStop, match: number): string {
  return t(ROUNDS_FROM_THE_END[stop.matches.length - 1 - match] ?? "tour.round.quarter");
}

export function standingAt({ locked, trophy }: TourStop): string {
  return t(trophy ? `tour.trophy.${trophy}` : locked ? "tour.locked" : "tour.open");
}

/** A table's stake, such as "dakar/2", as a stop's id and the index of its match. */
export function readStake(stake: string | null): [stop: string, match: number] {
  const [stop = "", number] = (stake ?? "").split("/");
  return [stop, Number(number) - 1];
}
