/** A socket sends the room whole once, and then only what has changed in it. */

import type { LiveMessage, RoomView, Schemas } from "../types";

type Fields = Record<string, unknown>;

/** For one socket's messages, in order. It turns each `room_change` back into a whole `room`. */
export function wholeRooms(): (message: LiveMessage) => LiveMessage {
  let room: RoomView | undefined;
  return (message) => {
    if (message.type === "room") {
      room = message.room;
    } else if (message.type === "room_change" && room) {
      room = changed(room, message);
      return { type: "room", room };
    }
    return message;
  };
}

function changed(room: RoomView, { replace, append }: Schemas["RoomChange"]): RoomView {
  let fields: Fields = room;
  for (const [path, value] of Object.entries(replace)) {
    fields = updated(fields, path.split("."), () => value);
  }
  for (const [path, items] of Object.entries(append)) {
    fields = updated(fields, path.split("."), (list) => [...(list as unknown[]), ...items]);
  }
  return fields as RoomView;
}

function updated(fields: Fields, [name = "", ...inner]: string[], change: (value: unknown) => unknown): Fields {
  return {
    ...fields,
    [name]: inner.length > 0 ? updated(fields[name] as Fields, inner, change) : change(fields[name]),
  };
}
