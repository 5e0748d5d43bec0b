import type { JSX } from "preact";
import { t, wordFor } from "../locales/text";
import { isComputer } from "./names";

const COLOURS = ["blue", "yellow", "red", "green", "purple", "orange", "grey"];

interface Props extends Pick<JSX.HTMLAttributes, "class" | "style"> {
  player?: string | null;
  children: string;
}

/** A player's name. A browser's translator skips a typed name, but translates a stand-in such as "Computer". */
export function Name({ player, children: name, ...props }: Props) {
  const standIns = [t("name.you"), t("name.computer"), ...COLOURS.map((colour) => wordFor("colour", colour))];
  return (
    <bdi {...props} translate={isComputer(player ?? "") || standIns.includes(name)}>
      {name}
    </bdi>
  );
}
