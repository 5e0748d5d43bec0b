import { IfOwnGame } from "../solo/WhoseGame";
import { GiantGame } from "./GiantGame";
import { NewGiant } from "./NewGiant";
import { giantGame } from "./storage";

export function GiantScreen({ code }: { code: string }) {
  const game = giantGame(code);
  return game ? (
    <IfOwnGame code={game.code} back="/giant">
      <GiantGame game={game} />
    </IfOwnGame>
  ) : (
    <NewGiant />
  );
}
