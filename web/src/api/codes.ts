import { Failure } from "./failure";

const CODE = /^[A-Z]{6}$/;
const CLASS_CODE = /^[A-Z]{8}$/;
const CARD = /^[B-DF-HJ-NP-TV-XZ]{12}$/;
/** More than a room code with a slip or two. */
const MOST_OF_A_CARD = 9;

/** A room code as people type it: in any case or width, with spaces or dashes. */
export function readCode(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/[\s\p{Pd}\p{Cf}]/gu, "")
    .toUpperCase();
}

export function isClassCode(code: string): boolean {
  return CLASS_CODE.test(code);
}

/** The code of a card that was typed, or of one whose QR code a scanner has typed. Undefined for anything shorter. */
export function cardIn(typed: string): string | undefined {
  const letters = readCode(typed.replace(/^.*#/, ""));
  return letters.length >= MOST_OF_A_CARD ? letters : undefined;
}

/** No name is twelve consonants. */
export function isCard(typed: string): boolean {
  return CARD.test(cardIn(typed) ?? "");
}

/** Refuses what can't be a code, so that nobody is told that their room doesn't exist. */
export function checkedCode(typed: string): string {
  const code = readCode(typed);
  if (!CODE.test(code)) {
    throw new Failure({ status: 422, code: "not_a_code", detail: "A room code has six letters." });
  }
  return code;
}
