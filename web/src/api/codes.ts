import { Failure } from "./failure";

const CODE = /^[A-Z]{6}$/;

/** A room code as people type it: in any case or width, with spaces or dashes. */
export function readCode(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/[\s\p{Pd}\p{Cf}]/gu, "")
    .toUpperCase();
}

/** Refuses what can't be a code, so that nobody is told that their room doesn't exist. */
export function checkedCode(typed: string): string {
  const code = readCode(typed);
  if (!CODE.test(code)) {
    throw new Failure({ status: 422, code: "not_a_code", detail: "A room code has six letters." });
  }
  return code;
}
