/** Gets a game to open, or says why there is none. */

import { member } from "../../api/endpoints";
import { Failure } from "../../api/failure";
import { t } from "../../locales/text";
import { type Played, played } from "../../storage/played";
import { type GameRecord, studyApi } from "../endpoints";

/** The server's limit. It would cut a larger upload off, with no error to show. */
const LARGEST_FILE = 4_000_000;
const GONE = [401, 404];
const WITH_HINTS = ["practice", "quick"];

/** A folder, or a file that has gone since it was picked, would otherwise look like a network fault. */
export async function inMemory(file: Blob): Promise<Blob> {
  if (file.size > LARGEST_FILE) {
    throw ownFailure(t("study.tooLarge", { bytes: LARGEST_FILE }));
  }
  try {
    return new Blob([await file.arrayBuffer()]);
  } catch {
    throw ownFailure(t("study.unreadable"));
  }
}

/** Study lists its games to whoever is next at the device, so a class game comes without the children's names. */
export async function playedGame(tableId: string): Promise<GameRecord> {
  const { game } = await studyApi.read(await fileOf(tableId));
  if (!game) {
    throw ownFailure(t("study.gone"));
  }
  return played.find(tableId)?.purpose === "class" ? { ...game, names: [] } : game;
}

async function fileOf(tableId: string): Promise<Blob> {
  const game = played.find(tableId);
  const file = game && (await download(game).catch(Failure.from));
  if (file instanceof Blob) {
    return file;
  }
  if (file && !GONE.includes(file.status)) {
    throw file;
  }
  played.forget(tableId);
  throw ownFailure(t("study.gone"));
}

async function download(game: Played): Promise<Blob> {
  const mayBeGoingOn = !game.finished && !WITH_HINTS.includes(game.purpose);
  if (mayBeGoingOn && (await member.table(game, game.tableId)).status !== "finished") {
    throw ownFailure(t("study.unfinished"));
  }
  return member.gameFile(game, game.tableId);
}

function ownFailure(detail: string): Failure {
  return new Failure({ status: 400, code: "not_opened", detail });
}
