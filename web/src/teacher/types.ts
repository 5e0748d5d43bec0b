/** Short names for the shapes that only the teacher's screens use. */

import type { Schemas } from "../api/types";

export type KnockAnswer = Schemas["AnswerBody"];
export type DeskKnock = Schemas["DeskKnock"];
export type DeskPlayer = Schemas["DeskPlayer"];
export type DeskView = Schemas["DeskView"];
export type KnockBody = Schemas["KnockBody"];
export type PlayerChange = Schemas["PlayerBody"];
export type Register = Schemas["Register"];
export type SeatingOrder = Schemas["ReseatBody"]["by"];
export type StaffRooms = Schemas["OwnRooms"];
export type StaffView = Schemas["StaffView"];
