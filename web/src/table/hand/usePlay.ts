import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Failure } from "../../api/failure";
import type { TableView } from "../../api/types";
import type { Geometry } from "../../board/geometry/geometry";
import { centreOf, cornersOf, distance, minBy, type Point } from "../../board/geometry/polygons";
import { t } from "../../locales/text";
import { useSettled } from "../../ui/useSettled";
import { say } from "../commentary/liveRegion";
import { colourInHand, coverOver, hasSpareColours, isMyTurn, movesInCommon, type SeatContext } from "../seatContext";
import { colourInWords } from "../status/ColourInPlay";
import { fitsOf, nextFit } from "./fitting";
import { Hand, type Held } from "./hand";

export type Play = ReturnType<typeof usePlay>;

interface Refused {
  failure: Failure;
  turn: number;
  held: Held | undefined;
  handle: number;
}

/** The state of the player's turn: the piece in hand, whether it may be placed now, and the result of placing it. */
export function usePlay(context: SeatContext, geometry: Geometry, ownHand?: Hand) {
  const { table, me } = context;
  // Each player at a shared device starts with an empty hand.
  const hand = useMemo(() => ownHand ?? new Hand(geometry), [geometry, me, ownHand]);
  const sending = useSignal(false);
  const refused = useSignal<Refused | undefined>(undefined);
  const settled = useSettled(table.turn);

  const colour = colourInHand(context);
  const piecesLeft = table.colours.find((view) => view.colour === colour)?.pieces_left ?? [];
  const placements = context.placements?.colour === colour ? context.placements : undefined;
  const piecesPlayed = table.moves.filter((move) => move.colour === colour).length;
  const myTurn = isMyTurn(table, me);
  const mayPlace = myTurn && settled;
  const held = hand.held.value;
  const places = fitsOf(held && placements?.handles[held.piece.name]);
  const undone = useUndone(table);
  const gone = held && (!piecesLeft.includes(held.piece.name) || table.status === "finished");

  // The socket can confirm a move before the request's own answer does.
  useLayoutEffect(() => {
    if (gone) {
      hand.empty();
    }
  }, [gone, hand]);

  async function place(): Promise<void> {
    const spot = hand.spot.value;
    const placing = hand.held.value;
    if (!spot || !mayPlace || sending.value) {
      return;
    }
    hand.rest(spot.grip);
    refused.value = undefined;
    sending.value = true;
    try {
      await context.play(spot.cells.map((cell) => cell.name));
      if (hand.held.value === placing) {
        hand.empty();
      }
    } catch (error) {
      refused.value = { failure: Failure.from(error), turn: table.turn, held: placing, handle: spot.handle };
    } finally {
      sending.value = false;
    }
  }

  /** Takes the piece to the next place where it fits, or the one before, turning it if it has to. */
  function findPlace(step: 1 | -1): void {
    const holding = hand.held.value;
    if (!holding || !placements) {
      return;
    }
    const from = { orientation: holding.orientation, handle: hand.spot.value?.handle ?? -1 };
    const fit = nextFit(fitsOf(placements.handles[holding.piece.name]), from, step);
    if (fit) {
      hand.goTo(fit);
    } else {
      say(whyNowhere({ hand, piecesPlayed }));
    }
  }

  /** Somewhere useful for a piece to appear when there is no pointer to follow. */
  function startingPoint(): Point {
    const middle = centreOf(cornersOf(geometry.box));
    const [contact] = geometry.named(placements?.touch_points ?? []);
    const open = Object.values(placements?.handles ?? {})
      .flat(2)
      .flatMap((index) => geometry.cells[index] ?? []);
    return (contact ?? minBy(open, (cell) => distance(cell.centre, middle)))?.centre ?? middle;
  }

  /** Whether a refusal is still worth showing. A stale one could make a child wait while their clock runs. */
  function stillApplies({ failure, ...then }: Refused): boolean {
    const mayPlayAgain = myTurn && ["paused", "computer_playing"].includes(failure.code);
    const movedOn = failure.retryable && hand.spot.value?.handle !== then.handle;
    return then.turn === table.turn && then.held === held && !mayPlayAgain && !movedOn;
  }

  return {
    hand,
    colour,
    colourName: geometry.colourName(colour),
    /** Set only where a player has several colours, and so may not know which one moves. */
    colourInWords: hasSpareColours(table) ? colourInWords(table, colour, geometry.colourName(colour)) : undefined,
    piecesPlayed,
    piecesLeft,
    placements,
    places,
    cover: coverOver(table, me),
    undone,
    myTurn,
    mayPlace,
    sending: sending.value,
    refusal: refused.value && stillApplies(refused.value) ? refused.value.failure : undefined,
    place,
    findPlace,
    startingPoint,
  };
}

/** True for the turn that an undo began. */
function useUndone(table: TableView): boolean {
  const seen = useRef<{ table: TableView; undoneAt?: number }>({ table }).current;
  if (movesInCommon(seen.table, table) < seen.table.moves.length) {
    seen.undoneAt = table.turn;
  }
  seen.table = table;
  return seen.undoneAt === table.turn;
}

interface ColourProgress {
  hand: Hand;
  piecesPlayed: number;
}

/** Whether the colour is still placing opening pieces that needn't touch its others. */
export function opensFreely({ hand, piecesPlayed }: ColourProgress): boolean {
  return piecesPlayed < hand.geometry.variant.free_pieces_first;
}

export function whyNowhere(progress: ColourProgress): string {
  return t(opensFreely(progress) ? "problem.singles_first" : "play.fitsNowhere");
}

/** Undefined until the server has said where pieces fit. */
export function fits({ hand, placements }: Play): boolean | undefined {
  const held = hand.held.value;
  const spot = hand.spot.value;
  if (!held || !spot || !placements) {
    return undefined;
  }
  return placements.handles[held.piece.name]?.[held.orientation]?.includes(spot.handle) ?? false;
}
