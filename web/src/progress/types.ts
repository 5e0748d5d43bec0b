import type { Schemas } from "../api/types";

export type Award = PupilProgress["awards"][number];
export type Exercise = Schemas["Exercise"];
export type Mark = Schemas["Mark"];
export type MarkedHomework = Schemas["MarkedHomework"];
export type PlayedBoard = Schemas["PlayedBoard"];
export type PupilProgress = Schemas["PupilProgress"];
export type RecordedGame = Schemas["RecordedGame"];
