import { expect, it } from "vitest";
import { checkedCode, readCode } from "./codes";

it.each(["bcdfgh", " BCD FGH ", "bcd-fgh", "bcd–fgh", "ｂｃｄｆｇｈ", "\u200fBCDFGH"])(
  "reads %j as a code",
  (typed) => {
    expect(readCode(typed)).toBe("BCDFGH");
  },
);

it.each(["BCDFG", "BCDFG1", "ؤيبلات"])("says that %j is no code, not that its room is unknown", (typed) => {
  expect(() => checkedCode(typed)).toThrow("six letters");
});
