/** The locale files, against each other and against the server's refusals. */

import { IntlMessageFormat } from "intl-messageformat";
import { describe, expect, it } from "vitest";
import refusals from "../../../services/kittycorner/gateway/middleware/reasons.py?raw";
import { LANGUAGES, TRANSLATIONS } from "./languages";

type Words = Record<string, string>;
type Part = ReturnType<IntlMessageFormat["getAst"]>[number];

const FILES = import.meta.glob<Words>("./*/*.json", { import: "default", eager: true });
const ENGLISH_FILES = Object.keys(FILES).filter((name) => name.startsWith("./en/"));
const ENGLISH_KEYS = ENGLISH_FILES.flatMap((file) => Object.keys(FILES[file] ?? {}));
const LITERAL = 0;
const COUNTED_FORMS = { es: ["one"], ar: ["one", "two", "few"] };
const FOR_OPERATORS = ["not_an_operator", "not_in_class", "unknown_school", "wrong_operator_token", "console_closed"];
const FOR_PROGRAMS = [
  "method_not_allowed",
  "weak_idempotency_key",
  "idempotency_key_reused",
  "code_taken",
  "bad_class_list",
  "ambiguous_column",
];

function partsOf(message = ""): Part[] {
  const withInner = (part: Part): Part[] => [
    part,
    ...("options" in part ? Object.values(part.options).flatMap(({ value }) => value.flatMap(withInner)) : []),
  ];
  return new IntlMessageFormat(message, "en").getAst().flatMap(withInner);
}

/** The values that a message needs, and the cases that it tells apart. Plural forms are each language's own. */
function placeholdersOf(message?: string): Set<string> {
  return new Set(
    partsOf(message).flatMap((part) => {
      if (part.type === LITERAL || !("value" in part)) {
        return [];
      }
      const cases = "options" in part && !("pluralType" in part) ? Object.keys(part.options) : [];
      return [part.value, ...cases.map((name) => `${part.value}=${name}`)];
    }),
  );
}

function pluralFormsOf(message?: string): string[] {
  return partsOf(message).flatMap((part) =>
    "pluralType" in part && part.pluralType === "cardinal" ? Object.keys(part.options) : [],
  );
}

describe.each(TRANSLATIONS.flatMap((language) => ENGLISH_FILES.map((file) => [language, file] as const)))(
  "%s beside %s",
  { timeout: 60_000 },
  (language, file) => {
    const english = FILES[file] ?? {};
    const translated = FILES[file.replace("/en/", `/${language}/`)] ?? {};

    it("has every string, and no others", () => {
      expect(Object.keys(translated).sort()).toEqual(Object.keys(english).sort());
    });

    it("is well formed, with the same placeholders", () => {
      for (const [key, message] of Object.entries(translated)) {
        expect(message.trim(), key).not.toBe("");
        expect(() => new IntlMessageFormat(message, LANGUAGES[language].locale), key).not.toThrow();
        expect.soft(placeholdersOf(message), key).toEqual(placeholdersOf(english[key]));
      }
    });

    it("has the language's own plural forms wherever English counts", () => {
      for (const key of Object.keys(english).filter((key) => pluralFormsOf(english[key]).includes("one"))) {
        expect.soft(pluralFormsOf(translated[key]), key).toEqual(expect.arrayContaining(COUNTED_FORMS[language]));
      }
    });
  },
);

it("has no string in two files", () => {
  expect(ENGLISH_KEYS.filter((key, index) => ENGLISH_KEYS.indexOf(key) !== index)).toEqual([]);
});

it("has words for every refusal that a child or a teacher can meet", () => {
  const codes = Array.from(refusals.matchAll(/^ {4}"(\w+)": \(/gm), ([, code = ""]) => code);
  const wordless = codes.filter((code) => !ENGLISH_KEYS.includes(`problem.${code}`));
  expect(wordless.sort()).toEqual([...FOR_OPERATORS, ...FOR_PROGRAMS].sort());
});
