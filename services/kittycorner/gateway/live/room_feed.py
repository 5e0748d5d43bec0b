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
        self._latest: dict[str, tuple[object, str]] = {}
        """The shared and the teacher's fields, as they were last encoded. One of them lists every game so far."""

    def send(self, views: RoomViews, connections: Iterable[Connection]) -> None:
        shared = self._encode_changed(views.shared)
        # These go by ids, since viewers who see the same value get the same object. Each keeps the objects too, so that
        # no other can be given their ids.
        texts: dict[int, tuple[object, str]] = {}
        alike: dict[tuple[int, ...], Fields] = {}
        changes: dict[tuple[int, int], tuple[Fields, str]] = {}

        def encode_own(own: Mapping[str, object]) -> Fields:
            fields = dict(shared)
            for name, value in own.items():
                if isinstance(value, TeacherView):
                    fields |= self._encode_changed(value, _TEACHERS)
                if id(value) not in texts:
                    texts[id(value)] = value, "{}" if isinstance(value, TeacherView) else _json(value)
                fields[name] = texts[id(value)][1]
            return fields

        for connection in connections:
            you, held = connection.member.player, connection.room_fields
            own = views.own(you)
            seen = tuple(map(id, own.values()))
            fields = alike.get(seen) or alike.setdefault(seen, encode_own(own))
            if held and connection.hello.room_changes:
                if (step := (id(held), id(fields))) not in changes:
                    changes[step] = held, _change(held, fields)
                connection.send(changes[step][1])
            else:
                connection.send(_whole(fields | {"you": _json(you)}))
            connection.room_version, connection.room_fields = views.version, fields

    def _encode_changed(self, view: Iterable[tuple[str, object]], prefix: str = "") -> Fields:
        fields = {}
        for name, value in view:
            before = self._latest.get(key := prefix + name)
            fields[key] = before[1] if before and before[0] == value else _json(value)
            self._latest[key] = value, fields[key]
        return fields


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
