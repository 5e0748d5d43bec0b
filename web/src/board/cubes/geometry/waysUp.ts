/** A piece's orientations, grouped by which side is up. Turning on the spot goes round one group. */
export function waysUp(orientations: readonly { turn: number }[]): number[][] {
  const ways: number[][] = [];
  for (const first of orientations.keys()) {
    if (!ways.some((way) => way.includes(first))) {
      const way = [first];
      for (let next = orientations[first]?.turn ?? first; next !== first; next = orientations[next]?.turn ?? first) {
        way.push(next);
      }
      ways.push(way);
    }
  }
  return ways;
}
