import { batch, computed, signal } from "@preact/signals";
import type { OrientationView, PieceView } from "../../api/types";
import type { Geometry } from "../../board/geometry/geometry";
import type { Point } from "../../board/geometry/polygons";
import { cellSpots, nearestSpot, type Spot, spotsFor, stepFrom } from "../../board/geometry/spots";
import { flippedOnScreen } from "../../board/geometry/turning";
import type { Fit } from "./fitting";

/** A mouse that stays this long on one spot is pointing at it, not passing over it. */
const DWELL_MS = 400;

export interface Held {
  piece: PieceView;
  orientation: number;
}

/** The piece that a child is trying, and where. It never leaves this browser. */
export class Hand {
  readonly held = signal<Held | undefined>(undefined);
  /** The piece was picked with a key, so the tips are about keys and the focus is looked after. */
  readonly byKeyboard = signal(false);
  /** Where the arrow keys have got to with an empty hand. */
  private readonly cursor = signal<Spot | undefined>(undefined);
  readonly explored = computed(() => this.cursor.value?.cells[0]);
  /** Where the mouse is, while it is over the board. */
  private readonly hovering = signal<Point | undefined>(undefined);
  private hoveringSince = 0;
  /** The spot that the child chose for this piece, with a click, a tap or a key. */
  private readonly resting = signal<Point | undefined>(undefined);

  readonly orientation = computed(() => this.held.value?.piece.orientations[this.held.value.orientation]);
  protected readonly spots = computed(() => (this.orientation.value ? this.spotsOf(this.orientation.value) : []));
  readonly spot = computed(() => {
    const aim = this.hovering.value ?? this.resting.value;
    return aim && nearestSpot(this.spots.value, aim);
  });

  constructor(readonly geometry: Geometry) {}

  protected spotsOf(orientation: OrientationView): Spot[] {
    return spotsFor(this.geometry, orientation);
  }

  pick({ piece, orientation }: Held): void {
    if (this.held.value?.piece !== piece) {
      batch(() => {
        this.held.value = { piece, orientation };
        this.hovering.value = undefined;
        this.resting.value = undefined;
        this.cursor.value = undefined;
      });
    }
  }

  empty(): void {
    batch(() => {
      this.held.value = undefined;
      this.hovering.value = undefined;
      this.resting.value = undefined;
    });
  }

  reorient(how: "turn" | "flip"): void {
    const held = this.held.value;
    if (held && this.orientation.value) {
      const orientation =
        how === "turn" ? this.orientation.value.turn : flippedOnScreen(this.geometry, held.piece, held.orientation);
      this.held.value = { ...held, orientation };
    }
  }

  goTo({ orientation, handle }: Fit): void {
    batch(() => {
      this.held.value &&= { ...this.held.value, orientation };
      const spot = this.spots.value.find((each) => each.handle === handle);
      if (spot) {
        this.rest(spot.grip);
      }
    });
  }

  /** The first press only shows the cursor, at the start. */
  explore(direction: Point, start: Point): void {
    const cells = cellSpots(this.geometry);
    this.cursor.value = this.cursor.value ? stepFrom(cells, this.cursor.value, direction) : nearestSpot(cells, start);
  }

  hover(point: Point): void {
    if (!this.hovering.value || nearestSpot(this.spots.value, point) !== this.spot.value) {
      this.forgetChoiceIfPointedElsewhere();
      this.hoveringSince = Date.now();
    }
    this.hovering.value = point;
  }

  /**
   * The piece returns to its chosen spot, or leaves the board. The spot where the mouse left doesn't count as chosen.
   */
  stopHovering(): void {
    this.forgetChoiceIfPointedElsewhere();
    this.hovering.value = undefined;
  }

  /** The piece stays in hand, with no spot for Place to play. */
  forgetChoice(): void {
    this.resting.value = undefined;
  }

  private forgetChoiceIfPointedElsewhere(): void {
    const chosen = this.resting.value && nearestSpot(this.spots.value, this.resting.value);
    if (chosen !== this.spot.value && Date.now() - this.hoveringSince >= DWELL_MS) {
      this.forgetChoice();
    }
  }

  rest(point: Point): void {
    batch(() => {
      this.resting.value = point;
      this.hovering.value = undefined;
    });
  }

  step(direction: Point): void {
    if (this.spot.value) {
      this.rest(stepFrom(this.spots.value, this.spot.value, direction).grip);
    }
  }
}
