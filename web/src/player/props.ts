import type { LiveRoom } from "../api/live/liveRoom";
import type { RoomView } from "../api/types";

/** What a child's screen is drawn from, whatever the room's format. */
export interface StageProps {
  live: LiveRoom;
  room: RoomView;
  me: string;
  name: string;
}
