/** Going through the places where a piece fits, as the server listed them. */

export interface Fit {
  orientation: number;
  handle: number;
}

export function fitsOf(handles: readonly (readonly number[])[] = []): Fit[] {
  return handles.flatMap((each, orientation) => each.map((handle) => ({ orientation, handle }))).sort(compare);
}

/** The fit after this one, or before it, going round at the ends. The piece keeps its pose for as long as it can. */
export function nextFit(fits: readonly Fit[], from: Fit, step: 1 | -1): Fit | undefined {
  const inOrder = step === 1 ? fits : [...fits].reverse();
  return inOrder.find((fit) => step * compare(fit, from) > 0) ?? inOrder[0];
}

export function compare(one: Fit, other: Fit): number {
  return one.orientation - other.orientation || one.handle - other.handle;
}
