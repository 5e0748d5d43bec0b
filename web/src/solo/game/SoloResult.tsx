import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Link } from "wouter-preact";
import { member } from "../../api/endpoints";
import { useSoloSwitch } from "../../api/soloSwitch";
import type { Podium } from "../../api/types";
import { rich, t } from "../../locales/text";
import { LookBackButton } from "../../podium/LookBackButton";
import { FinalBoard, OwnResult } from "../../podium/OwnResult";
import { Name } from "../../room/Name";
import { podiumInWords } from "../../table/commentary/commentary";
import { say } from "../../table/commentary/liveRegion";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { Icon } from "../../ui/Icon";
import { focusMain } from "../../ui/page/focus";
import { useTitle } from "../../ui/page/useTitle";
import { saveFile } from "../../ui/saveFile";
import { useAction } from "../../ui/useAction";
import { isShared, type SoloContext } from "./soloContext";

interface Props {
  soloContext: SoloContext;
  podium: Podium | undefined;
  verdict?: string;
  marks?: ComponentChildren;
  children: ComponentChildren;
}

export function SoloResult({ soloContext, podium, verdict, marks, children }: Props) {
  const { table, ours, nameOf } = soloContext;
  useTitle(t("table.over"));
  // The result replaces the table, and the focused element with it, so move the focus and announce the result.
  useEffect(() => {
    focusMain();
    if (podium) {
      say(podiumInWords(podium, nameOf));
    }
  }, []);

  if (!podium) {
    return (
      <section class="own-result bare-result">
        <FinalBoard table={table}>{marks}</FinalBoard>
        <div class="stack">
          {children}
          <Keepsakes soloContext={soloContext} />
        </div>
      </section>
    );
  }
  const best = podium.places.find(({ player_id }) => ours.includes(player_id));
  const resigned = table.seats.filter((seat) => seat.resigned).map(({ player_id }) => player_id);
  return (
    <OwnResult
      podium={podium}
      table={table}
      me={best?.player_id ?? ""}
      nameOf={nameOf}
      verdict={verdict ?? verdictOf(soloContext, podium)}
      remark={resigned.map((player) => whoResigned(soloContext, player)).join(" ")}
      confetti={best?.place === 1}
    >
      {children}
      <Keepsakes soloContext={soloContext} />
    </OwnResult>
  );
}

function verdictOf(soloContext: SoloContext, { places }: Podium): ComponentChildren {
  const { ours, nameOf } = soloContext;
  const winners = places.filter(({ place }) => place === 1).map(({ player_id }) => player_id);
  const [winner] = winners;
  if (winner === undefined || winners.length > 1) {
    // At a shared device, "You share 1st place!" wouldn't say who.
    return winner && isShared(soloContext) && winners.length < places.length ? t("solo.tie") : undefined;
  }
  // Name the winner at a shared device, or in a game for two, where "You came 2nd!" would only mean losing.
  const named = isShared(soloContext) || (places.length === 2 && winner !== ours[0]);
  return named ? rich("solo.winner", { name: <Name player={winner}>{nameOf(winner)}</Name> }) : undefined;
}

function whoResigned({ ours, nameOf }: SoloContext, player: string): string {
  return t("solo.resigned", { you: String(ours.length === 1 && ours[0] === player), name: nameOf(player) });
}

function Keepsakes({ soloContext: { live, table } }: { soloContext: SoloContext }) {
  const { failure, run } = useAction();
  const download = async () =>
    saveFile(`kittycorner-${table.variant}.blksgf`, await member.gameFile(live.pass, table.id));
  return (
    <>
      <LookBackButton table={table} />
      <div class="keepsakes row">
        {useSoloSwitch() && (
          <Link to={`/study/${table.id}`} class="button">
            {t("solo.study")}
          </Link>
        )}
        <button type="button" class="button" onClick={() => run(download)}>
          <Icon name="download" />
          {t("solo.download")}
        </button>
      </div>
      <ErrorMessage failure={failure} />
    </>
  );
}
