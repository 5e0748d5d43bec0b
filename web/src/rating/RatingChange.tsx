import type { RatedResult } from "../profile/endpoints";

export function RatingChange({ result }: { result: RatedResult }) {
  const change = result.rating - result.before;
  return (
    <span class="rating-change" data-sign={Math.sign(change)} dir="ltr">
      {change < 0 ? "−" : "+"}
      {Math.abs(change)}
    </span>
  );
}
