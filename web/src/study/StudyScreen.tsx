import "./study.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { useFocusOnChange } from "../ui/page/focus";
import { goTo } from "../ui/page/navigation";
import { Page } from "../ui/page/Page";
import { Editor } from "./editor/Editor";
import { openGame } from "./game/openGame";
import { Library } from "./library/Library";
import { OpeningNotices } from "./library/OpeningNotices";
import { useOpening } from "./library/useOpening";

/** `tableId` names a table that was played on this device, and `#analysis` after it starts the analysis. */
export function StudyScreen({ tableId }: { tableId?: string }) {
  const [browsing, setBrowsing] = useState(tableId !== undefined);
  const opening = useOpening(() => {
    setBrowsing(false);
    if (location.pathname.startsWith("/study/")) {
      goTo("/study", { replace: true });
    }
  });
  const game = browsing ? undefined : openGame.value;
  useFocusOnChange(game ? "editor" : "library");

  useLayoutEffect(() => {
    if (tableId) {
      opening.openPlayed(tableId, location.hash === "#analysis" ? "analysis" : "moves");
    }
  }, [tableId]);

  return (
    <Page>
      <OpeningNotices opening={opening} />
      {game ? <Editor key={game} game={game} browse={() => setBrowsing(true)} /> : <Library opening={opening} />}
    </Page>
  );
}
