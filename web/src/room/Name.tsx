import type { JSX } from "preact";
import { t, wordFor } from "../locales/text";
import { isComputer } from "./names";

const COLOURS = ["blue", "yellow", "red", "green", "purple", "orange", "grey"];

interface Props extends Pick<JSX.HTMLAttributes, "class" | "style"> {
  player?: string | null;
  children: string;
}

/** A browser's translator leaves a typed name alone, but not a word of ours that stands in for one. */
export function Name({ player, children: name, ...props }: Props) {
  const standIns = [t("name.you"), t("name.computer"), ...COLOURS.map((colour) => wordFor("colour", colour))];
  return (
    <bdi {...props} translate={isComputer(player ?? "") || standIns.includes(name)}>
      {name}
    </bdi>
  );
}
