import { IfOwnGame } from "../solo/WhoseGame";
import { GiantGame } from "./GiantGame";
import { giantGame } from "./memory";
import { NewGiant } from "./NewGiant";

export function GiantScreen({ rest }: { rest: string }) {
  const game = giantGame(rest);
  return game ? (
    <IfOwnGame code={game.code} back="/giant">
      <GiantGame game={game} />
    </IfOwnGame>
  ) : (
    <NewGiant />
  );
}
