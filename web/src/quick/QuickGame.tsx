import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { t, wordFor } from "../locales/text";
import { Rematch } from "../solo/game/Rematch";
import { SoloGame } from "../solo/game/SoloGame";
import type { SoloContext } from "../solo/game/soloContext";
import { ToolButton } from "../solo/game/ToolButton";
import { passTo } from "../solo/quickPlay";
import { Overlay } from "../ui/dialogs/Overlay";
import { Announcement, Page } from "../ui/page/Page";
import { useTitle } from "../ui/page/useTitle";
import { Friends } from "./Friends";

export function QuickGame({ code }: { code: string }) {
  const [pass] = useState(() => passTo(code));
  const [showsLinks, setShowsLinks] = useState(false);
  useTitle(pass ? undefined : t("home.play"));
  const bar = (
    <Link to="/play" class="button small sunny">
      {t("quick.newGame")}
    </Link>
  );
  if (!pass) {
    return (
      <Page bar={bar}>
        <Announcement title={t("quick.notHere")}>
          <p>{t("quick.notHere.detail")}</p>
        </Announcement>
      </Page>
    );
  }
  return (
    <Page bar={bar}>
      <SoloGame
        game={pass}
        beforeStart={(soloContext) => <Waiting {...soloContext} />}
        heading={(table, soloContext) => (
          <>
            <h1 class="visually-hidden">{wordFor("variant", table.variant)}</h1>
            {showsLinks && (
              <Overlay title={t("solo.links")} wide onClose={() => setShowsLinks(false)}>
                <Friends {...soloContext} />
              </Overlay>
            )}
          </>
        )}
        tools={(table, { room }) =>
          table.purpose === "friends" &&
          room.solo?.host === room.you && <ToolButton tool="links" onClick={() => setShowsLinks(true)} />
        }
      >
        {(_, soloContext) => <Rematch soloContext={soloContext} />}
      </SoloGame>
    </Page>
  );
}

function Waiting(soloContext: Pick<SoloContext, "live" | "room">) {
  const { solo, you } = soloContext.room;
  const title = t(solo?.host === you ? "quick.invite" : "quick.youAreIn");
  useTitle(title);
  return (
    <div class="solo-page stack waiting-for-friends">
      <h1>{title}</h1>
      <p role="status">
        <strong>{wordFor("variant", solo?.variant ?? "")}</strong> · {t("problem.waiting_for_friends")}
      </p>
      <Friends {...soloContext} />
    </div>
  );
}
