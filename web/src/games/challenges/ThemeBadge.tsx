import "./themeBadge.css";
import { LineIcon } from "../../ui/Icon";
import type { Theme } from "./path";

const LOOKS: Record<Theme, { colour: string; path: string }> = {
  centre: { colour: "yellow", path: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 1 0 0-17M12 9a3 3 0 1 0 0 6 3 3 0 1 0 0-6" },
  corners: {
    colour: "blue",
    path: "M8.5 8.5h7v7h-7zM4 4h.5v.5H4zM19.5 4h.5v.5h-.5zM4 19.5h.5v.5H4zM19.5 19.5h.5v.5h-.5z",
  },
  block: { colour: "red", path: "M12 3l7.5 3v6c0 4.5-3.5 7.5-7.5 9-4-1.5-7.5-4.5-7.5-9V6z" },
  slip: { colour: "green", path: "M3.5 3.5H9V9H3.5zM15 15h5.5v5.5H15zM4 20L20 4M14 4h6v6" },
  save: { colour: "purple", path: "M6.5 3.5h11v17L12 16l-5.5 4.5z" },
  finish: { colour: "blue", path: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z" },
  trap: { colour: "orange", path: "M5.5 11h13v9.5h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11" },
  win: { colour: "green", path: "M3 18l6-6 4 4 8-9M15 6.5h6v6" },
};

export function ThemeBadge({ theme }: { theme: Theme }) {
  return (
    <span class="theme-badge" data-colour={LOOKS[theme].colour}>
      <LineIcon path={LOOKS[theme].path} />
    </span>
  );
}
