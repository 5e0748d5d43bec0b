import { LineIcon } from "../ui/Icon";

const PATHS = {
  folder: "M3 19V5h6l2 3h10v11z",
  picture: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9h.01",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  first: "M18 5l-8 7 8 7M6 5v14",
  back: "M15 5l-8 7 8 7",
  next: "M9 5l8 7-8 7",
  last: "M6 5l8 7-8 7M18 5v14",
  up: "M12 20V5M6 11l6-6 6 6",
  top: "M12 21V9M6 14l6-6 6 6M5 3h14",
  bin: "M4 6h16M9 6V3h6v3M6 6l1 15h10l1-15",
  numbers: "M9 4L7 20M17 4l-2 16M4 9h17M3 15h17",
  coordinates: "M5 3v16h16M2 8h3M2 14h3M10 19v3M16 19v3M14 9h.01",
};

export type StudyIconName = keyof typeof PATHS;

export function StudyIcon({ name }: { name: StudyIconName }) {
  return <LineIcon name={name} path={PATHS[name]} />;
}
