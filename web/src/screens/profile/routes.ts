/** The HTTP routes of a profile, its ratings and its World Tour. */

import { read, request } from "../../api/request";
import type { components } from "../../api/schema";

type Schemas = components["schemas"];

export type ProfileKeys = Schemas["ProfileKeys"];
export type ProfileView = Schemas["ProfileView"];
export type RatedResult = Schemas["RatedResult"];
export type RatingView = Schemas["RatingView"];
export type TourMatch = Schemas["TourMatch"];
export type TourOpponent = Schemas["TourOpponent"];
export type TourStop = Schemas["TourStop"];
export type UnfinishedGame = Schemas["UnfinishedGame"];

export const profiles = {
  open: () => request<ProfileKeys>({ method: "POST", path: "/api/profile" }),
  recover: (recovery_code: string) =>
    request<ProfileKeys>({ method: "POST", path: "/api/profile/recoveries", body: { recovery_code } }),
  view: (token: string) => read<ProfileView>("/api/profile", token),
  erase: (token: string) => request<void>({ method: "DELETE", path: "/api/profile", token }),
  rating: (token: string | undefined, variant: string) => read<RatingView>(`/api/ratings/${variant}`, token),
  playRated: (token: string, variant: string, body: { level: number; give_up?: string }) =>
    request<Schemas["SoloGame"]>({ method: "POST", path: `/api/ratings/${variant}/games`, token, body }),
  tour: (token: string | undefined) => read<Schemas["TourView"]>("/api/tour", token),
  playTour: (token: string, stop: string, give_up?: string) =>
    request<Schemas["SoloGame"]>({ method: "POST", path: `/api/tour/${stop}/games`, token, body: { give_up } }),
};
