import { LineIcon } from "../../ui/Icon";

const PATHS = {
  pause: "M8 5v14M16 5v14",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  bell: "M4 17h16c-2-2-2-4-2-7a6 6 0 0 0-12 0c0 3 0 5-2 7zM10 21h4",
  enlarge: "M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  swap: "M4 8h16M16 4l4 4-4 4M20 16H4M8 12l-4 4 4 4",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  hourglass: "M6 3h12v3l-6 6 6 6v3H6v-3l6-6-6-6z",
};

/** The icons that only a teacher sees. */
export function LessonIcon({ name }: { name: keyof typeof PATHS }) {
  return <LineIcon name={name} path={PATHS[name]} />;
}
