import type { Hello, LiveMessage } from "../types";

/** The server sends a heartbeat every five seconds, so this allows for two missed ones. */
const SILENCE_MS = 12_000;

interface Listener {
  onMessage(message: LiveMessage): void;
  onLost(): void;
}

export function socketAddress(): string {
  return `${location.origin.replace(/^http/, "ws")}/api/live`;
}

/** Opens a socket, and returns a function that closes it. `onLost` is called if it closes, fails or goes quiet. */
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
    // Some web filters remove WebSocket altogether. The silence timer then reports the socket as lost.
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
