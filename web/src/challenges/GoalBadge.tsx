import "./goalBadge.css";
import { LineIcon } from "../ui/Icon";
import type { Challenge } from "./endpoints";

const LOOKS: Record<Challenge["goal"], { colour: string; path: string }> = {
  place_all: { colour: "blue", path: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z" },
  single_last: { colour: "yellow", path: "M8.5 8.5h7v7h-7zM12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2" },
  comeback: { colour: "green", path: "M3 18l6-6 4 4 8-9M15 6.5h6v6" },
  shut_in: { colour: "red", path: "M5.5 11h13v9.5h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11" },
  only_move: { colour: "purple", path: "M8.5 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 1 0 0-9M12 12l8-8M17 7l3 3" },
};

export function GoalBadge({ goal }: Pick<Challenge, "goal">) {
  return (
    <span class="goal-badge" data-colour={LOOKS[goal].colour}>
      <LineIcon path={LOOKS[goal].path} />
    </span>
  );
}
