import "./giant.css";
import "./whiteboard.css";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import type { Pass } from "../api/endpoints";
import { t } from "../locales/text";
import { inRoom } from "../solo/endpoints";
import { Rematch } from "../solo/game/Rematch";
import { SoloGame } from "../solo/game/SoloGame";
import type { SoloContext } from "../solo/game/soloContext";
import { ToolButton } from "../solo/game/ToolButton";
import { ask } from "../ui/dialogs/ConfirmDialog";
import { ErrorMessage } from "../ui/ErrorMessage";
import { goTo } from "../ui/page/navigation";
import { Page } from "../ui/page/Page";
import { useAction } from "../ui/useAction";
import { storedLowered } from "./storage";
import { useFullScreen } from "./useFullScreen";

const SHORT_NAME = 9;

/** The usual table, laid out for a whiteboard. */
export function GiantGame({ game }: { game: Pass & { teams: string[] } }) {
  const [lowered, setLowered] = useState(() => storedLowered.read());
  const fullScreen = useFullScreen();
  const { failure, run } = useAction();

  function lower() {
    storedLowered.write(!lowered);
    setLowered(!lowered);
  }

  async function end({ live, room }: SoloContext) {
    if (await ask({ title: t("giant.end.question"), detail: t("giant.end.detail"), yes: t("solo.end") })) {
      await run(async () => live.takeRoom(await inRoom.endGiant(live.pass, room.round)));
    }
  }

  return (
    <div class="giant" data-lowered={lowered} data-long-names={game.teams.some(({ length }) => length > SHORT_NAME)}>
      <Page>
        <h1 class="visually-hidden">{t("giant.title")}</h1>
        <SoloGame
          game={game}
          seatNames={game.teams}
          canResign={false}
          hints={false}
          tools={(_, soloContext) => (
            <>
              <ToolButton tool="lower" pressed={lowered} onClick={lower} />
              {fullScreen && <ToolButton tool="fullScreen" pressed={fullScreen.on} onClick={fullScreen.toggle} />}
              <ToolButton tool="end" onClick={() => end(soloContext)} />
              <ToolButton tool="leave" onClick={() => goTo("/giant")} />
              <ErrorMessage failure={failure} />
            </>
          )}
        >
          {(_, soloContext) => (
            <>
              <Rematch soloContext={soloContext} />
              <Link to="/giant" class="button sunny">
                {t("quick.newGame")}
              </Link>
            </>
          )}
        </SoloGame>
      </Page>
    </div>
  );
}
