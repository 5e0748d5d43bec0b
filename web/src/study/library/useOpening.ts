import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { useAction } from "../../ui/useAction";
import { type GameHeading, type GameRecord, studyApi } from "../endpoints";
import type { Draft } from "../game/drafts";
import { open, openGame, type Task } from "../game/openGame";
import { inMemory, playedGame } from "./files";

export type Opening = ReturnType<typeof useOpening>;

/** Every way of opening a game. Whatever goes wrong, the game that is open stays as it was. */
export function useOpening(onOpened: () => void) {
  const action = useAction();
  const offer = useSignal<{ file: Blob; title: string; games: GameHeading[] } | undefined>(undefined);

  async function show(title: string, game: GameRecord, draft?: Draft, task?: Task) {
    const opened = await open(title, game, draft);
    if (opened) {
      opened.task.value = task ?? "moves";
      onOpened();
    }
  }

  async function read(file: Blob, title: string, index?: number) {
    offer.value = undefined;
    const { games, game } = await studyApi.read(await inMemory(file), index);
    if (game) {
      await show(index === undefined ? title : `${title} ${index + 1}`.trim(), game);
    } else {
      offer.value = { file, title, games };
    }
  }

  const openFile = (file: File) => action.run(() => read(file, file.name.replace(/\.(blksgf|sgf|txt)$/i, "")));
  const openText = (text: string) => action.run(() => read(new Blob([text]), ""));
  useDropAndPaste(openFile, openText);

  return {
    busy: action.busy,
    failure: action.failure,
    offer: offer.value?.games,
    openFile,
    openText,
    choose: (index: number) => action.run(async () => offer.value && read(offer.value.file, offer.value.title, index)),
    openNew: (game: GameRecord) => action.run(() => show("", game)),
    openDraft: (draft: Draft) =>
      action.run(async () =>
        draft.revision === openGame.value?.draft?.revision ? onOpened() : show(draft.title, draft.game, draft),
      ),
    openPlayed: (tableId: string, task?: Task) =>
      action.run(async () => {
        offer.value = undefined;
        await show("", await playedGame(tableId), undefined, task);
      }),
    goBack: onOpened,
    dismiss: () =>
      action.run(async () => {
        offer.value = undefined;
      }),
  };
}

function useDropAndPaste(openFile: (file: File) => void, openText: (text: string) => void): void {
  useLayoutEffect(() => {
    function take(event: ClipboardEvent | DragEvent) {
      const data = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
      const [file, text] = [data?.files[0], data?.getData("text/plain")];
      const typing = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
      if (file) {
        event.preventDefault();
        openFile(file);
      } else if (text && !typing) {
        event.preventDefault();
        openText(text);
      }
    }
    const allowDrop = (event: DragEvent) => event.preventDefault();
    document.addEventListener("paste", take);
    addEventListener("drop", take);
    addEventListener("dragover", allowDrop);
    return () => {
      document.removeEventListener("paste", take);
      removeEventListener("drop", take);
      removeEventListener("dragover", allowDrop);
    };
  });
}
