import { expect, it } from "vitest";
import main from "../locales/es/room.json";
import study from "../locales/es/study.json";
import { setLanguage } from "../locales/text";
import { nameInWords } from "./words";

it("translates the computer's name, and nobody else's", () => {
  setLanguage("es", { ...main, ...study });
  const names = ["Computer, level 2", "Computer", "Computer club", undefined];
  expect(names.map(nameInWords)).toEqual(["Compu, nivel 2", "Computadora", "Computer club", ""]);
});
