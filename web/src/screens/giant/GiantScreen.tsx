import { GiantGame } from "./GiantGame";
import { gameSlot } from "./memory";
import { NewGiant } from "./NewGiant";

export function GiantScreen({ rest }: { rest: string }) {
  const game = gameSlot.read();
  return game && game.code === rest ? <GiantGame game={game} /> : <NewGiant />;
}
