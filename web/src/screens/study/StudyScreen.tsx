import "./study.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { useFocusOnChange } from "../../ui/focus";
import { goTo } from "../../ui/navigation";
import { Page } from "../../ui/Page";
import { Editor } from "./Editor";
import { Library } from "./Library";
import { OpeningNotices } from "./OpeningNotices";
import { openGame } from "./openGame";
import { useOpening } from "./useOpening";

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
