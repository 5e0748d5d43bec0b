import { expect, it } from "vitest";
import main from "../locales/es.json";
import study from "../locales/solo/study.es.json";
import { speak } from "../locales/text";
import { nameInWords } from "./words";

it("translates the computer's name, and nobody else's", () => {
  speak("es", { ...main, ...study });
  const names = ["Computer, level 2", "Computer", "Computer club", undefined];
  expect(names.map(nameInWords)).toEqual(["Compu, nivel 2", "Computadora", "Computer club", ""]);
});
