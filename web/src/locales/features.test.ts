/** A feature's text is in the locale files that have its folder's name. */

import { describe, expect, it } from "vitest";
import SHARED from "../../layers.json";
import { classEnglish } from "./classEnglish";
import { lateEnglish } from "./lateEnglish";
import { soloEnglish } from "./soloEnglish";

const LATE = Object.entries(lateEnglish).map(async ([feature, load]) => [feature, (await load()).default]);
const FILES: Record<string, object> = {
  ...classEnglish,
  ...soloEnglish,
  ...Object.fromEntries(await Promise.all(LATE)),
};
const SOURCES = import.meta.glob<string>(["/src/**/*.{ts,tsx}", "!**/*.{test,d}.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});
/** `wordFor` looks these up by an id from the server, so no source names them. */
const NAMED_BY_THE_SERVER = /^(problem|fileProblem|colour|game|variant|board)\./;

/** Each string in the source that could be a key, where `${…}` stands for anything. Loose files count as ui/. */
const USES = Object.entries(SOURCES).flatMap(([path, source]) =>
  Array.from(source.matchAll(/"(\w+\.[\w.]+)"|`(\w+\.[^`]*)`/g), ([, plain, template = ""]) => ({
    folder: /^\/src\/(?:teacher\/(?=classes\/)|.+\/(?=formats\/))?(\w+)\//.exec(path)?.[1] ?? "ui",
    parts: (plain ?? template).split(/\$\{.*?\}/).map((part) => part.replace(/\W/g, "\\$&")),
  })).map(({ folder, parts }) => ({ folder, pattern: new RegExp(`^${parts.join(".+")}$`) })),
);

function usersOf(key: string): string[] {
  return [...new Set(USES.filter(({ pattern }) => pattern.test(key)).map(({ folder }) => folder))];
}

/** `teacher/classes/` has a file of its own, so that children never load its text. So has every `formats/`. */
function mayImport(folder: string, shared: string): boolean {
  if (shared === "teacher") {
    return ["teacher", "classes", "formats"].includes(folder);
  }
  return SHARED.includes(shared) && (!SHARED.includes(folder) || SHARED.indexOf(shared) <= SHARED.indexOf(folder));
}

it("loads every English file", () => {
  const names = Object.keys(FILES).map((feature) => `./en/${feature}.json`);
  expect(Object.keys(import.meta.glob("./en/*.json")).sort()).toEqual(names.sort());
});

describe.each(Object.entries(FILES))("%s.json", (feature, messages) => {
  const keys = Object.keys(messages).filter((key) => !NAMED_BY_THE_SERVER.test(key));

  it("holds only its own folder's text, or text for several folders that may import it", () => {
    const misplaced = keys.filter((key) => {
      const users = usersOf(key);
      return users.length > 1 ? !users.every((user) => mayImport(user, feature)) : users[0] !== feature;
    });
    expect(misplaced.map((key) => `${key} is used by: ${usersOf(key)}`)).toEqual([]);
  });

  it("is loaded by the time that it is used", () => {
    const tooEarly = (user: string) => user in classEnglish && feature in soloEnglish;
    expect(keys.filter((key) => usersOf(key).some(tooEarly))).toEqual([]);
  });
});
