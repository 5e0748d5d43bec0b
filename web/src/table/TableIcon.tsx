import { LineIcon } from "../ui/Icon";

const PATHS = {
  find: "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L21 21",
  hint: "M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 1 1 13 0c0 4-3.5 5-3.5 8zM10 21.5h4",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  options: "M3 6h18M3 12h18M3 18h18M8 3.5v5M16 9.5v5M10 15.5v5",
};

export function TableIcon({ name }: { name: keyof typeof PATHS }) {
  return <LineIcon name={name} path={PATHS[name]} />;
}
