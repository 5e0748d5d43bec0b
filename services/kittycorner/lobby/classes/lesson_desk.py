"""A lesson's desk, where what the teacher does about a pupil is done in their class, and so lasts."""

from collections.abc import Awaitable, Callable, Sequence

from kittycorner.domain.room import commands
from kittycorner.domain.room.decide import pupils as in_rooms
from kittycorner.domain.room.decide.permissions import forbids
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.room.state import Room
from kittycorner.domain.school_class.commands import ChangePupil, KeepPupilsApart, ReadRegister
from kittycorner.domain.school_class.state import SchoolClass
from kittycorner.domain.school_class.view import Register, RegisteredPupil
from kittycorner.domain.shared.actor import SYSTEM
from kittycorner.domain.shared.names import as_spoken
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.eventsourcing.core.request import Done
from kittycorner.lobby.classes.classes import Classes
from kittycorner.lobby.classes.details import Details
from kittycorner.lobby.roster import Rosters

Obey = Callable[[commands.RoomCommand], Awaitable[Done]]

ANSWERED_AT_THE_DESK = (commands.SetAllowance, commands.AnswerKnocks)
"""Of the room's plain commands."""


class LessonDesk:
    """Each command goes on to the room's own handler, which is all that happens in a room with no pupils."""

    def __init__(self, classes: Classes, details: Details, rosters: Rosters, obey: Obey) -> None:
        self._obey = obey
        self._classes = classes
        self._rooms = classes.runtime.repository(ROOM_LOG)
        self._details = details
        self._rosters = rosters

    async def read_register(self, request: ReadRegister) -> Register:
        room = (await self._rooms.read(request.code)).state
        if room is None or (group := await self._class_of(room)) is None:
            return Register()
        rows, players = await self._classes.store.of_class(group.code), {one: id for id, one in room.pupils.items()}
        return Register(
            pupils=[
                RegisteredPupil(id=pupil.id, name=rows.name_of(pupil.id), cat=pupil.cat, player=players.get(pupil.id))
                for pupil in group.pupils.values()
            ],
            namesakes=await self._namesakes(room, group),
        )

    async def rename(self, command: commands.Rename) -> Done:
        if command.name is not None and (found := await self._pupils(command, [command.player])):
            code, (pupil,) = found
            return await self._details.change_pupil(
                ChangePupil(actor=SYSTEM, code=code, pupil=pupil, name=command.name)
            )
        return await self._rosters.rename(command)

    async def set_allowance(self, command: commands.SetAllowance) -> Done:
        if found := await self._pupils(command, [command.player]):
            code, (pupil,) = found
            change = ChangePupil(actor=SYSTEM, code=code, pupil=pupil, allowance=command.allowance)
            await self._details.change_pupil(change)
        return await self._obey(command)

    async def keep_apart(self, command: commands.KeepApart) -> Done:
        if found := await self._pupils(command, command.players):
            code, (one, other) = found
            pair = KeepPupilsApart(actor=SYSTEM, code=code, pupils=(one, other), apart=command.apart)
            await self._details.keep_apart(pair)
        return await self._rosters.keep_apart(command)

    async def answer_knocks(self, command: commands.AnswerKnocks) -> Done:
        room = (await self._rooms.read(command.code)).state
        if room and not forbids(room, command) and (room.of_class or any(one.pupil for one in room.knocks.values())):
            command = command.model_copy(update={"answers": await self._as_pupils(room, command.answers)})
        elif any(answer.pupil for answer in command.answers):
            raise Refused("unknown_pupil")
        return await self._obey(command)

    async def _as_pupils(self, room: Room, answers: Sequence[commands.Answer]) -> tuple[commands.Answer, ...]:
        """Says who each child is, where their card or their name shows it, and adds their extra time.

        A class doesn't know at whose doors its cards wait, so one that has ended since it knocked is turned away here.
        """
        group = await self._class_of(room)
        namesakes = await self._namesakes(room, group) if group else {}

        def pupil_for(answer: commands.Answer) -> str | None:
            if answer.pupil and (group is None or answer.pupil not in group.pupils):
                raise Refused("unknown_pupil")
            knock, called = room.knocks.get(answer.knock), namesakes.get(answer.knock, [])
            is_plain = not (answer.guest or answer.player) and len(called) == 1 and not room.player_of(called[0])
            return (knock and knock.pupil) or answer.pupil or (called[0] if is_plain else None)

        pupils = [pupil_for(answer) for answer in answers]
        rows = await self._classes.store.of_pupils([*filter(None, pupils)])
        allowances = {row.pupil: row.allowance for row in rows}
        groups = [await self._classes.read(code) for code in {row.school_class for row in rows}]
        cards = {pupil.id: pupil.card for one in groups if one for pupil in one.pupils.values()}
        return tuple(
            commands.Answer(knock=answer.knock, let_in=False)
            if in_rooms.showed_an_ended_card(room, answer.knock, cards)
            else answer.model_copy(update={"pupil": pupil, "allowance": allowances.get(pupil or "", "usual")})
            for answer, pupil in zip(answers, pupils, strict=True)
        )

    async def _namesakes(self, room: Room, group: SchoolClass) -> dict[str, list[str]]:
        if not room.knocks:
            return {}
        names = (await self._classes.store.of_class(group.code)).names(group.pupils)

        def called(typed: str) -> list[str]:
            exactly = [pupil for pupil, name in names.items() if as_spoken(name.shown) == as_spoken(typed)]
            alike = [
                pupil for pupil, name in names.items() if name.answers_to(typed) or name.answers_to(typed.split()[0])
            ]
            return exactly if exactly and " " in typed else alike

        typed_names = await self._rosters.typed_outside(room)
        return {knock: called(typed_names[knock]) for knock in room.knocks if knock in typed_names}

    async def _pupils(
        self, command: commands.RoomCommand | commands.RosterCommand, players: Sequence[str]
    ) -> tuple[str, list[str]] | None:
        """The class's code and these players' ids in it, if the command is allowed and they are all its pupils."""
        room = (await self._rooms.read(command.code)).state
        if room is None or room.closed or forbids(room, command) or (group := await self._class_of(room)) is None:
            return None
        pupils = [room.named_pupils.get(player, "") for player in players]
        return (group.code, pupils) if group.pupils.keys() >= set(pupils) else None

    async def _class_of(self, room: Room) -> SchoolClass | None:
        return await self._classes.read(room.of_class.school_class) if room.of_class else None
