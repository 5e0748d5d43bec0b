import type { Hello, LiveMessage, MoveMessage } from "../types";
import { wholeRooms } from "./roomChanges";

/** The server sends a heartbeat every five seconds, so this allows for two missed ones. */
const SILENCE_MS = 12_000;

interface Listener {
  onMessage(message: LiveMessage): void;
  onLost(): void;
}

export interface LiveSocket {
  send(message: MoveMessage): void;
  close(): void;
}

export function socketAddress(): string {
  return `${location.origin.replace(/^http/, "ws")}/api/live`;
}

/** `onLost` is called if the socket closes, fails or goes quiet. */
export function openSocket(hello: Hello, listener: Listener): LiveSocket {
  const whole = wholeRooms();
  let socket: WebSocket | undefined;
  let silence = setTimeout(lose, SILENCE_MS);

  function close() {
    clearTimeout(silence);
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    }
  }

  function send(message: Hello | MoveMessage) {
    socket?.send(JSON.stringify(message));
  }

  function lose() {
    close();
    listener.onLost();
  }

  try {
    socket = new WebSocket(socketAddress());
  } catch {
    // Some web filters remove WebSocket altogether. The silence timer then reports the socket as lost.
    return { send, close };
  }
  socket.onopen = () => send(hello);
  socket.onclose = lose;
  socket.onmessage = (event: MessageEvent<string>) => {
    clearTimeout(silence);
    silence = setTimeout(lose, SILENCE_MS);
    listener.onMessage(whole(JSON.parse(event.data) as LiveMessage));
  };
  return { send, close };
}
