import { afterEach, expect, it } from "vitest";
import { Failure } from "../api/failure";
import arabic from "./ar/board.json";
import { firstSupported } from "./languages";
import { explain, setLanguage, t } from "./text";

afterEach(() => setLanguage("en", {}));

it.each([
  [["es-MX", "en"], "es"],
  [["fr", "AR-eg", "es"], "ar"],
  [["", "en-GB", "ar"], "en"],
  [["constructor", "de"], "en"],
])("answers a browser that wants %j in %s", (tags, language) => {
  expect(firstSupported(tags)).toBe(language);
});

it("counts in Arabic's plural forms, with the digits that the projector shows", () => {
  setLanguage("ar", arabic);
  expect([2, 5, 11].map((size) => t("size.square", { size }))).toEqual(["مربعان", "5 مربعات", "11 مربعًا"]);
});

it("doesn't read a name as part of the message", () => {
  expect(t("table.theirTurn", { name: "{count} <b>" })).toBe("{count} <b>'s turn");
});

it("explains a refusal in its own words, or in the server's if it has none", () => {
  expect(explain(new Failure({ status: 422, code: "misses_start", detail: "Theirs." }))).toContain("dashed circle");
  expect(explain(new Failure({ status: 422, code: "a_new_rule", detail: "Theirs." }))).toBe("Theirs.");
});
