/** Short names for the shapes in the OpenAPI document. `npm run types` regenerates schema.d.ts from it. */

import type { components } from "./schema";

export type Schemas = components["schemas"];

export type Answer = Schemas["Answer"];
export type ColourView = Schemas["ColourView"];
export type CubeVariantView = Schemas["CubeVariantView"];
export type DoorView = Schemas["DoorView"];
export type Heartbeat = Schemas["Heartbeat"];
export type Hello = Schemas["Hello"];
export type Invitation = Schemas["Invitation"];
export type Joined = Schemas["Joined"];
export type Knock = Schemas["Knock"];
export type LiveMessage = Schemas["LiveMessage"];
export type MoveMessage = Schemas["MoveMessage"];
export type MoveView = Schemas["MoveView"];
export type OpenedRoom = Schemas["OpenedRoom"];
export type OrientationView = Schemas["OrientationView"];
export type OwnView = Schemas["OwnView"];
export type PieceView = Schemas["PieceView"];
export type Place = Schemas["Place"];
export type PlacementsView = Schemas["PlacementsView"];
export type PlannedTableView = Schemas["PlannedTableView"];
export type Podium = Schemas["Podium"];
export type Standing = Schemas["Standing"];
export type PracticeBody = Schemas["PracticeBody"];
export type PracticeGame = Schemas["PracticeGame"];
export type PracticeOpening = Schemas["PracticeOpening"];
export type Problem = Schemas["Problem"];
export type RememberAnswer = Schemas["RememberAnswer"];
export type RememberBody = Schemas["RememberBody"];
export type RoomTableView = Schemas["RoomTableView"];
export type RoomView = Schemas["RoomView"];
export type SeatView = Schemas["SeatView"];
export type SettingsBody = Schemas["SettingsBody"];
export type GameClock = Schemas["GameClock"];
export type TableUpdate = Schemas["TableUpdate"];
export type TableView = Schemas["TableView"];
export type VariantView = Schemas["VariantView"];
