import { LineIcon } from "../../ui/Icon";

const PATHS = {
  clockwise: "M17 6.5c3 .9 5 2.6 5 4.5 0 3.3-5.5 6-13 5.5M12.5 12.5l-4 4 4 4M7 6.5C4 7.4 2 9 2 11c0 1.2.8 2.3 2 3.2",
  anticlockwise:
    "M7 6.5C4 7.4 2 9 2 11c0 3.3 5.5 6 13 5.5M11.5 12.5l4 4-4 4M17 6.5c3 .9 5 2.6 5 4.5 0 1.2-.8 2.3-2 3.2",
  swap: "M4 4h16v16H4zM12 4v16M4 12h16",
  tip: "M3 21h18M5 21v-8h8v8M9 8c1-5 10-5 10 4M15.5 9.5l3.5 3.5 3-3.5",
};

export type IconName = keyof typeof PATHS;

export function CubeIcon({ name }: { name: IconName }) {
  return <LineIcon path={PATHS[name]} />;
}
