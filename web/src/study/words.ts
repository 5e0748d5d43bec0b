import type { Geometry } from "../board/geometry/geometry";
import { t, wordFor } from "../locales/text";
import { markOf } from "./game/notes";
import type { OpenGame } from "./game/openGame";
import type { Node } from "./game/tree";

/** What every part of the editor is given. */
export interface EditorProps {
  game: OpenGame;
  geometry: Geometry;
}

export function colourName(geometry: Geometry, colour: number): string {
  return wordFor("colour", geometry.colourName(colour));
}

/** The server's files name the computer in English. The file keeps that name until somebody types over it. */
export function nameInWords(name = ""): string {
  const [computer, level] = /^Computer(?:, level (\d))?$/.exec(name) ?? [];
  return level ? t("study.computer", { level }) : computer ? t("name.computer") : name;
}

/** A seat goes by its colour until it has a name. */
export function seatInWords({ game, geometry }: EditorProps, seat: number): string {
  return (
    nameInWords(game.study.tree.value.names[seat]) || colourName(geometry, game.referee.seats.value[seat]?.[0] ?? 0)
  );
}

export function nodeInWords(node: Node, number: number, geometry: Geometry): string {
  const { move, added, removed, to_play } = node.step;
  const mark = markOf(node);
  const setUp = added.length > 0 || removed.length > 0 || to_play;
  const what = move
    ? t("study.node.move", { number, colour: colourName(geometry, move.colour) })
    : t(setUp ? "study.node.setUp" : node.parent === null ? "study.node.start" : "study.node.note");
  return mark ? `${what} · ${t(`study.mark.${mark.name}`)}` : what;
}
