import { loadText } from "../../locales/switching";
import { lazyPart } from "../../ui/page/lazyScreen";

/** Children in a lesson never load it. */
export const FormatStage = lazyPart(
  async () => (await Promise.all([import("./FormatStage"), loadText("formats")]))[0].FormatStage,
);
