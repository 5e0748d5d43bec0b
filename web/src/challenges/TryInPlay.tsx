import { useState } from "preact/hooks";
import type { TableView } from "../api/types";
import { useFetched } from "../api/useFetched";
import { Layer } from "../board/Board";
import { useGeometry } from "../board/geometry/useGeometry";
import { LastMove, Preview } from "../board/marks";
import { refreshProfile } from "../profile/profile";
import { SoloGame } from "../solo/game/SoloGame";
import { challenges, type OutcomeView } from "./endpoints";
import { GoalStrip } from "./GoalStrip";
import { TryOutcome, type TryProps } from "./TryOutcome";

export function TryInPlay(props: TryProps) {
  const { challenge, all, game, again } = props;
  const [over, setOver] = useState(false);
  const ending = useFetched(over ? game.table_id : null, async () => {
    // Refresh the profile too, since the next challenge to offer depends on which are solved.
    const [outcome] = await Promise.all([challenges.outcome(game), refreshProfile()]);
    return outcome;
  });
  const number = all.indexOf(challenge) + 1;
  return (
    <SoloGame
      game={game}
      podium={false}
      canResign={false}
      heading={(table) => <GoalStrip challenge={challenge} number={number} table={table} again={again} />}
      marks={(table) => <FinalMarks table={table} rival={challenge.rival} wayOut={ending?.way_out ?? null} />}
      onOver={() => setOver(true)}
      onGone={refreshProfile}
    >
      <TryOutcome {...props} outcome={ending?.outcome} wayOut={ending?.way_out} />
    </SoloGame>
  );
}

/** The move that ended the try, or else where the rival could still go. */
function FinalMarks(props: { table: TableView; rival: number | null; wayOut: OutcomeView["way_out"] }) {
  const { table, rival, wayOut } = props;
  const geometry = useGeometry(table.variant);
  if (!geometry) {
    return null;
  }
  return (
    <Layer geometry={geometry}>
      {rival && wayOut ? (
        <Preview cells={geometry.named(wayOut)} colour={geometry.colourName(rival)} state="unsure" />
      ) : (
        <LastMove cells={geometry.named(table.moves[table.moves.length - 1]?.cells ?? [])} />
      )}
    </Layer>
  );
}
