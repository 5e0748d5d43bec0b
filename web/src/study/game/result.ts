/** How and when a game ended, as its file's RE and DT say. */

export type Result =
  | { kind: "won" | "resigned" | "outOfTime"; winner: number }
  | { kind: "drawn" | "void" }
  | { kind: "other"; text: string };

const WIN = /^([BW1-4])\s*\+\s*(?:(R|Resign)|(T|Time)|F|Forfeit|[\d.]*)$/i;

/** Two seats are B and W, and more go by number. Any other result is shown as it is written. */
export function resultIn(property: string | undefined, seats: number): Result | undefined {
  const text = property?.trim() ?? "";
  const [, side = "?", resigned, outOfTime] = WIN.exec(text) ?? [];
  const winner = (seats === 2 ? "BW" : "1234".slice(0, seats)).indexOf(side.toUpperCase());
  if (winner >= 0) {
    // Among more than two, the result doesn't say who resigned.
    return { kind: seats > 2 ? "won" : resigned ? "resigned" : outOfTime ? "outOfTime" : "won", winner };
  }
  if (/^(0|Draw)$/i.test(text)) {
    return { kind: "drawn" };
  }
  if (/^Void$/i.test(text)) {
    return { kind: "void" };
  }
  return text === "" || text === "?" ? undefined : { kind: "other", text };
}

/** The first whole date. It is read as local noon, so that no time zone shows another day. */
export function dateIn(property: string | undefined): number | undefined {
  const [day] = /^\d{4}-\d\d-\d\d/.exec(property?.trim() ?? "") ?? [];
  return (day && new Date(`${day}T12:00`).getTime()) || undefined;
}
