import { useState } from "preact/hooks";
import type { LiveRoom } from "../api/live/liveRoom";
import type { TableView } from "../api/types";
import { useFetched } from "../api/useFetched";
import { Layer } from "../board/Board";
import { useGeometry } from "../board/geometry/useGeometry";
import { LastMove, Preview, Stars, TouchDots } from "../board/marks";
import type { Challenge } from "../games/challenges/path";
import { refreshProfile } from "../profile/profile";
import { SoloGame } from "../solo/game/SoloGame";
import { placementsAt } from "../table/liveTable";
import { challenges, type OutcomeView } from "./endpoints";
import { GoalStrip } from "./GoalStrip";
import { TryOutcome, type TryProps } from "./TryOutcome";

export function TryInPlay(props: TryProps) {
  const { challenge, game, again } = props;
  const [over, setOver] = useState(false);
  const ending = useFetched(over ? game.table_id : null, async () => {
    // Refresh the profile too, since the next challenge to offer depends on which are solved.
    const [outcome] = await Promise.all([challenges.outcome(game), refreshProfile()]);
    return outcome;
  });
  const cornersAt = (table: TableView, live: LiveRoom) =>
    (ending?.corners ?? placementsAt(live, table)?.touch_points)?.length;
  return (
    <SoloGame
      game={game}
      podium={false}
      canResign={false}
      starred={challenge}
      heading={(table, { live }) => (
        <GoalStrip challenge={challenge} table={table} corners={cornersAt(table, live)} again={again} />
      )}
      marks={(table) => <FinalMarks table={table} challenge={challenge} ending={ending} />}
      onOver={() => setOver(true)}
      onGone={refreshProfile}
    >
      <TryOutcome {...props} outcome={ending?.outcome} wayOut={ending?.way_out} />
    </SoloGame>
  );
}

/** The move that ended the try, or else where the rival could still go. And the stars, or the corners that counted. */
function FinalMarks({ table, challenge, ending }: { table: TableView; challenge: Challenge; ending?: OutcomeView }) {
  const { rival, colour, stars } = challenge;
  const wayOut = ending?.way_out;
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
      <Stars cells={geometry.named(stars)} />
      <TouchDots cells={geometry.named(ending?.corners ?? [])} colour={geometry.colourName(colour)} />
    </Layer>
  );
}
