import * as v from "valibot";
import { inSessionStorage, PassSchema } from "../storage/storedValue";

const PracticeSchema = v.object({
  choice: v.object({ variant: v.string(), level: v.number() }),
  /** Missing until the first move, which is what makes the server store a game. */
  game: v.optional(v.object({ ...PassSchema.entries, playerId: v.string(), tableId: v.string() })),
});

export type PracticeState = v.InferOutput<typeof PracticeSchema>;
export type PracticeChoice = PracticeState["choice"];

export const FIRST_CHOICE: PracticeChoice = { variant: "duo", level: 2 };

/** Empty until a game is chosen or begun. */
export const storedPractice = inSessionStorage("practice", v.nullable(PracticeSchema), null);
