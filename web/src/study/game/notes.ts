/** The comment and the mark that a node can carry, as a file's properties have them. */

import { annotate, type Edit } from "./edits";
import type { Node } from "./tree";

export const MARKS = [
  { name: "veryGood", sign: "!!", property: "TE", value: "2" },
  { name: "good", sign: "!", property: "TE", value: "1" },
  { name: "interesting", sign: "!?", property: "IT", value: "" },
  { name: "doubtful", sign: "?!", property: "DO", value: "" },
  { name: "bad", sign: "?", property: "BM", value: "1" },
  { name: "veryBad", sign: "??", property: "BM", value: "2" },
] as const;

export type Mark = (typeof MARKS)[number];

const UNMARKED = Object.fromEntries(MARKS.map(({ property }) => [property, undefined]));

export function markOf({ properties }: Node): Mark | undefined {
  return MARKS.find(({ property, value }) => {
    const found = properties[property]?.[0];
    return found !== undefined && (value === "" || (found.trim() === "2") === (value === "2"));
  });
}

export function setMark(mark: Mark | undefined): Edit {
  return annotate({ ...UNMARKED, ...(mark && { [mark.property]: mark.value }) });
}

export function commentOf({ properties }: Node): string {
  return properties.C?.join("\n") ?? "";
}

export function setComment(text: string): Edit {
  return annotate({ C: text || undefined });
}
