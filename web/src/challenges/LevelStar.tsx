const STAR = "M12 2l3 6.5 7 .9-5.2 4.9 1.4 7L12 17.8l-6.2 3.5 1.4-7L2 9.4l7-.9z";

export function LevelStar({ empty = false }: { empty?: boolean }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true" data-empty={empty}>
      <path d={STAR} />
    </svg>
  );
}
