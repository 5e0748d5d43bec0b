import type { Hello, LiveMessage } from "../types";

/** The server beats every five seconds, so this is two missed beats. */
const SILENCE_MS = 12_000;

interface Listener {
  onMessage(message: LiveMessage): void;
  onLost(): void;
}

export function socketAddress(): string {
  return `${location.origin.replace(/^http/, "ws")}/api/live`;
}

/** One socket's life. It is lost when it closes, is refused, or goes quiet. Returns a way to hang up. */
export function openSocket(hello: Hello, listener: Listener): () => void {
  let socket: WebSocket | undefined;
  let silence = setTimeout(lose, SILENCE_MS);

  function close() {
    clearTimeout(silence);
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    }
  }

  function lose() {
    close();
    listener.onLost();
  }

  try {
    socket = new WebSocket(socketAddress());
  } catch {
    // Some filters take WebSocket away altogether. That is just a socket that stays silent.
    return close;
  }
  socket.onopen = () => socket?.send(JSON.stringify(hello));
  socket.onclose = lose;
  socket.onmessage = (event: MessageEvent<string>) => {
    clearTimeout(silence);
    silence = setTimeout(lose, SILENCE_MS);
    listener.onMessage(JSON.parse(event.data) as LiveMessage);
  };
  return close;
}
