/** The endpoints of a profile, its ratings and its World Tour. */

import { read, request } from "../api/request";
import type { Schemas } from "../api/types";

export type ProfileKeys = Schemas["ProfileKeys"];
export type ProfileView = Schemas["ProfileView"];
export type RatedResult = Schemas["RatedResult"];
export type RatingView = Schemas["RatingView"];
export type TourMatch = Schemas["TourMatch"];
export type TourOpponent = Schemas["TourOpponent"];
export type TourStop = Schemas["TourStop"];
export type UnfinishedGame = Schemas["UnfinishedGame"];

export const profiles = {
  open: () => request("post", "/api/profile"),
  recover: (recovery_code: string) => request("post", "/api/profile/recoveries", { body: { recovery_code } }),
  view: (token: string) => read("/api/profile", { token }),
  erase: (token: string) => request("delete", "/api/profile", { token }),
  rating: (token: string | undefined, variant: string) =>
    read("/api/ratings/{variant}", { token, params: { path: { variant } } }),
  playRated: (token: string, variant: string, body: Schemas["RatedGameBody"]) =>
    request("post", "/api/ratings/{variant}/games", { token, params: { path: { variant } }, body }),
  tour: (token: string | undefined) => read("/api/tour", { token }),
  playTour: (token: string, stop: string, give_up?: string) =>
    request("post", "/api/tour/{stop}/games", { token, params: { path: { stop } }, body: { give_up } }),
};
