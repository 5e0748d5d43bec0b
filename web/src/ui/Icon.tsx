const PATHS = {
  turn: "M20 12a8 8 0 1 1-2.6-5.9L20 8.5M20 3.5v5h-5",
  flip: "M12 3v18M8 7l-5 5 5 5zM16 7l5 5-5 5z",
  check: "M4.5 12.5l5 5 10-11",
  cross: "M6 6l12 12M18 6L6 18",
  skip: "M5 5l10 7-10 7zM19 5v14",
  play: "M7 4.5l12 7.5-12 7.5z",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  globe: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  rules: "M12 6.5C10 4.5 6 4.5 3 5v13.5c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5V5c-3-.5-7-.5-9 1.5V20",
};

export function Icon({ name }: { name: keyof typeof PATHS }) {
  return <LineIcon name={name} path={PATHS[name]} />;
}

/** Draws a path on a square of 24, for screens that bring icons of their own. */
export function LineIcon({ name, path }: { name?: string; path: string }) {
  return (
    <svg class="icon" data-icon={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
