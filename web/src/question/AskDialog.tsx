import "./ask.css";
import { useId, useState } from "preact/hooks";
import type { Pass } from "../api/endpoints";
import type { MoveView } from "../api/types";
import { useGeometry } from "../board/geometry/useGeometry";
import { t, wordFor } from "../locales/text";
import { StillBoard } from "../review/StillBoard";
import { Choice } from "../ui/Choice";
import { Overlay } from "../ui/dialogs/Overlay";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useAction } from "../ui/useAction";
import { askClass } from "./asking";
import type { Question, QuestionBody } from "./endpoints";
import { promptOf } from "./Prompt";

const LONGEST_PROMPT = 300;

/** A position that the teacher may ask. */
export interface Draft extends Partial<Pick<Question, "theme" | "challenge">> {
  variant: string;
  pieces: MoveView[];
  colour: number;
  /** The id of a ready-made position. */
  position?: string;
}

interface Props {
  draft: Draft;
  /** The rooms that it could go to. There is nearly always just one. */
  rooms: readonly Pass[];
  onAsked(room: Pass): void;
}

export function AskButton({ look = "", ...props }: Props & { look?: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={`button sunny ${look}`} onClick={() => setOpen(true)}>
        {t("ask.title")}
      </button>
      {open && <AskDialog onClose={() => setOpen(false)} {...props} />}
    </>
  );
}

/** A last look at the position, and a place for the teacher's own words. */
export function AskDialog({ draft, rooms, onAsked, onClose }: Props & { onClose(): void }) {
  const geometry = useGeometry(draft.variant);
  const [code, setCode] = useState(rooms[0]?.code ?? "");
  const [prompt, setPrompt] = useState("");
  const action = useAction();
  const field = useId();

  function submit(event: Event) {
    event.preventDefault();
    const room = rooms.find((one) => one.code === code);
    action.run(async () => {
      if (room && (await askClass(room, { ...sourceOf(draft), prompt }))) {
        onClose();
        onAsked(room);
      }
    });
  }

  return (
    <Overlay title={t("ask.title")} onClose={onClose}>
      {geometry && (
        <form class="ask-form stack" onSubmit={submit}>
          <StillBoard geometry={geometry} pieces={draft.pieces} stars={draft.challenge?.stars} />
          <label for={field}>{t("ask.prompt", { colour: wordFor("colour", geometry.colourName(draft.colour)) })}</label>
          <input
            id={field}
            dir={prompt ? "auto" : undefined}
            maxLength={LONGEST_PROMPT}
            autocomplete="off"
            placeholder={promptOf(draft, geometry)}
            value={prompt}
            onInput={(event) => setPrompt(event.currentTarget.value)}
          />
          {rooms.length > 1 && (
            <Choice
              label={t("ask.room")}
              options={rooms.map((one) => one.code)}
              value={code}
              nameOf={String}
              onChoose={setCode}
            />
          )}
          <ErrorMessage failure={action.failure} />
          <button type="submit" class="button large go" aria-disabled={action.busy}>
            {t("ask.go")}
          </button>
        </form>
      )}
    </Overlay>
  );
}

function sourceOf({ position, challenge, variant, pieces, colour }: Draft): QuestionBody {
  if (challenge) {
    return { challenge: challenge.id };
  }
  return position ? { position } : { variant, setup: pieces, colour };
}
