import { t, wordFor } from "../../locales/text";
import type { FileProblem } from "../endpoints";

/** Where and why in the reader's language, and then the server's English, which quotes the file. */
export function FileError({ problem: { cause, line, move, detail } }: { problem: FileProblem }) {
  const place = line && (move ? t("study.atMove", { move, line }) : t("study.atLine", { line }));
  return (
    <>
      {place} {wordFor(move ? "problem" : "fileProblem", cause, "")}
      <small class="study-file-detail">
        <bdi dir="ltr" lang="en">
          {detail}
        </bdi>
      </small>
    </>
  );
}
