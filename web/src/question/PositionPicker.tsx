import "./ask.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import type { Pass } from "../api/endpoints";
import { useSoloSwitch } from "../api/soloSwitch";
import type { RoomView } from "../api/types";
import { useFetched } from "../api/useFetched";
import { Miniature } from "../board/Miniature";
import { useCatalogue } from "../games/catalogue";
import { ChallengePicker } from "../games/challenges/ChallengePicker";
import { t, wordFor } from "../locales/text";
import { reviews } from "../review/endpoints";
import { useWhenReady } from "../review/useWhenReady";
import { ErrorMessage } from "../ui/ErrorMessage";
import { AskDialog, type Draft } from "./AskDialog";
import { questions } from "./endpoints";

/** For a class whose own game has no ready-made positions. */
const USUAL_GAME = "classic";

const THEME_OF_REASON = {
  left_stuck: "save",
  shuts_out: "block",
  last_place: "big",
  bigger_piece: "big",
  slips_through: "slip",
  blocks: "block",
  walls_off: "block",
  closed_own_corners: "corners",
  take_it_first: "first",
  towards_centre: "reach",
  more_room: "room",
  more_corners: "corners",
} as const;

interface Props {
  pass: Pass;
  /** The class's game is offered, in the form for its tables first. */
  settings: RoomView["settings"];
  /** How many of the room's games are over. */
  gamesOver: number;
  onAsked(): void;
}

/** Where a question can come from. Its labels say what each is about, and never give the move away. */
export function PositionPicker({ pass, settings, gamesOver, onAsked }: Props) {
  const [draft, choose] = useState<Draft>();
  const [challengesOpen, setChallengesOpen] = useState(false);
  const soloIsOn = useSoloSwitch();
  const catalogue = useCatalogue() ?? [];
  const all = useFetched("positions", questions.readyMade) ?? [];
  const misfit = ({ players }: { players: number }) => Math.abs(players - settings.table_size);
  const of = (game: string) =>
    catalogue
      .filter((form) => form.game === game)
      .sort((one, other) => misfit(one) - misfit(other))
      .flatMap((form) => all.filter(({ variant }) => variant === form.variant));
  const readyMade = of(settings.game).length > 0 ? of(settings.game) : of(USUAL_GAME);

  return (
    <div class="position-picker stack">
      <p>
        {t("ask.how")} {t("ask.fromReplay")} {soloIsOn && <Link to="/study">{t("ask.fromStudy")}</Link>}
      </p>
      {gamesOver > 0 && <Suggested pass={pass} gamesOver={gamesOver} onChoose={choose} />}
      <h3>{t("ask.readyMade")}</h3>
      <ul class="position-cards">
        {readyMade.map(({ id, moves, ...rest }) => (
          <Card key={id} draft={{ ...rest, pieces: moves, position: id }} onChoose={choose}>
            {t(`ask.theme.${rest.theme}`)}
          </Card>
        ))}
      </ul>
      {soloIsOn && (
        <details onToggle={(event) => setChallengesOpen(event.currentTarget.open)}>
          <summary>{t("ask.challenges")}</summary>
          {challengesOpen && <Challenges onChoose={choose} />}
        </details>
      )}
      {draft && <AskDialog draft={draft} rooms={[pass]} onAsked={onAsked} onClose={() => choose(undefined)} />}
    </div>
  );
}

interface Choosing {
  onChoose(draft: Draft): void;
}

function Suggested({ pass, gamesOver, onChoose }: Pick<Props, "pass" | "gamesOver"> & Choosing) {
  const { answer, failure } = useWhenReady(String(gamesOver), () => reviews.suggestions(pass));
  return answer?.moments.length === 0 ? null : (
    <>
      <h3>{t("ask.suggested")}</h3>
      <ErrorMessage failure={failure} />
      <div class="suggested-positions">
        {!answer && !failure && <p role="status">{t("ask.working")}</p>}
        <ul class="position-cards">
          {answer?.moments.map(({ table, move, reason, ...draft }) => (
            <Card key={`${table} ${move}`} draft={draft} onChoose={onChoose}>
              {t(`ask.theme.${THEME_OF_REASON[reason.code]}`)}
            </Card>
          ))}
        </ul>
      </div>
    </>
  );
}

function Challenges({ onChoose }: Choosing) {
  return (
    <ChallengePicker
      card={(challenge, contents) => {
        const { variant, setup: pieces, colour } = challenge;
        return (
          <button type="button" class="button" onClick={() => onChoose({ variant, pieces, colour, challenge })}>
            {contents}
          </button>
        );
      }}
    />
  );
}

function Card({ draft, onChoose, children }: Choosing & { draft: Draft; children: ComponentChildren }) {
  return (
    <li>
      <button type="button" class="button" onClick={() => onChoose(draft)}>
        <Miniature variant={draft.variant} pieces={draft.pieces} />
        {children}
        <small>{wordFor("variant", draft.variant)}</small>
      </button>
    </li>
  );
}
