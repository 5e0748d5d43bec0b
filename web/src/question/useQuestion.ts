import { useEffect, useRef, useState } from "preact/hooks";
import type { LiveRoom } from "../api/live/liveRoom";
import type { RoomView } from "../api/types";
import { useFetched } from "../api/useFetched";
import { type Question, questions } from "./endpoints";

const AT_MOST_EVERY_MS = 300;

/** Follows a question, for a component that is keyed by its id. `take` is for the answers to commands. */
export function useQuestion(live: LiveRoom, room: RoomView, id: string) {
  const [question, setQuestion] = useState<Question>();
  const take = (arrived: Question) =>
    setQuestion((held) => (held && held.revision > arrived.revision ? held : arrived));
  useFetched(useChangeKey(live, room, id), async () => take(await questions.read(live.pass, id)));
  return { question, take };
}

/** It changes when the question has, but sixty answers at once cost the teacher's page only a few requests. */
export function useChangeKey(live: LiveRoom, room: RoomView, id: string): string {
  // An erasure takes the prompt, and a removal takes an answer from the teacher's count.
  const fromRoom = [room.names_erased, room.erased_players.length, room.you === null && room.player_count];
  const latest = [live.questions.value[id] ?? 1, ...fromRoom].join();
  const [key, setKey] = useState(latest);
  const changedAt = useRef(0);
  useEffect(() => {
    const change = () => {
      changedAt.current = performance.now();
      setKey(latest);
    };
    const timer = setTimeout(change, changedAt.current + AT_MOST_EVERY_MS - performance.now());
    return () => clearTimeout(timer);
  }, [latest]);
  return key;
}
