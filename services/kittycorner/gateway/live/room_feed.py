"""Sends a room's sockets its updates. Each field is encoded once for all who see it, and only when it has changed.

So `RoomUpdate` and `RoomChange` are put together here from JSON, and not made as models.
"""

from collections.abc import Iterable, Mapping

from pydantic_core import to_json

from kittycorner.domain.room.view import RoomViews, TeacherView
from kittycorner.gateway.live.connection import Connection

Fields = dict[str, str]
"""Each field's JSON, by its name. The teacher's part is large, so each of its own fields is one too."""

_TEACHERS = "teacher."


class RoomFeed:
    def __init__(self) -> None:
        self._teachers: dict[str, tuple[object, str]] = {}
        """The teacher's fields as they were last encoded. One of them lists every game so far."""

    def send(self, views: RoomViews, connections: Iterable[Connection]) -> None:
        shared = {name: _json(value) for name, value in views.shared}
        # By each value's id. The value is kept too, so that no other can be given that id.
        encoded: dict[int, tuple[object, Fields]] = {}
        for connection in connections:
            fields = dict(shared)
            for name, value in views.own(connection.member.player).items():
                if id(value) not in encoded or name not in encoded[id(value)][1]:
                    encoded[id(value)] = value, self._encode(name, value)
                fields |= encoded[id(value)][1]
            held = connection.room_fields if connection.hello.room_changes else None
            connection.send(_change(held, fields) if held else _whole(fields))
            connection.room_version, connection.room_fields = views.version, fields

    def _encode(self, name: str, value: object) -> Fields:
        if not isinstance(value, TeacherView):
            return {name: _json(value)}
        for inner, part in value:
            before = self._teachers.get(inner)
            self._teachers[inner] = part, before[1] if before and before[0] == part else _json(part)
        return {name: "{}", **{_TEACHERS + inner: text for inner, (_, text) in self._teachers.items()}}


def _whole(fields: Fields) -> str:
    if fields["teacher"] != "null":
        teacher = {name.removeprefix(_TEACHERS): text for name, text in fields.items() if name.startswith(_TEACHERS)}
        fields = {name: text for name, text in fields.items() if "." not in name} | {"teacher": _object(teacher)}
    return f'{{"type":"room","room":{_object(fields)}}}'


def _change(held: Fields, fields: Fields) -> str:
    replace, append = {}, {}
    for name, text in fields.items() - held.items():
        before = held.get(name, "")
        # The earlier list's text, with a comma in place of its closing bracket.
        if before.startswith("[") and text.startswith(f"{before[:-1]},"):
            append[name] = f"[{text[len(before) :]}"
        else:
            replace[name] = text
    return f'{{"type":"room_change","replace":{_object(replace)},"append":{_object(append)}}}'


def _object(fields: Mapping[str, str]) -> str:
    members = ",".join([f'"{name}":{text}' for name, text in fields.items()])
    return f"{{{members}}}"


def _json(value: object) -> str:
    return to_json(value).decode()
