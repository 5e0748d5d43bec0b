"""Who may do what in a room."""

from kittycorner.domain.room import commands
from kittycorner.domain.room.state import Room
from kittycorner.eventsourcing.core.refusal import Refusal

_NOT_THE_HOST = Refusal(code="not_your_table", because="Only the player who started this game can invite friends.")


def forbids(room: Room, command: commands.RoomCommand | commands.RosterCommand) -> Refusal | None:
    role = command.actor.role
    match command:
        case commands.EndRound() | commands.NoteTaskDone():
            allowed = role == "system"
        case commands.CloseRoom() | commands.EndTokens() | commands.GiveBack() | commands.EraseChild() if (
            role == "operator"
        ):
            return None if room.purpose.in_class else Refusal(code="not_in_class")
        case commands.EndTokens() | commands.GiveBack() | commands.EraseChild():
            return Refusal(code="not_an_operator")
        case commands.CloseRoom():
            allowed = role in ("teacher", "system")
        case commands.EraseNames():
            allowed = role in ("teacher", "operator", "system")
        case commands.AcceptInvitation():
            allowed = True  # Holding the link is the permission.
        case commands.InviteAgain():
            return None if room.is_host(command.actor) else _NOT_THE_HOST
        case commands.AskForRematch():
            return None if role == "player" else Refusal(code="not_your_table")
        case commands.GetReady() | commands.StopWaiting():
            return None if role == "player" else Refusal(code="not_your_table", because="Only a player can be ready.")
        case commands.CutRoundShort() if not room.purpose.in_class:
            because = "Only Giant can be ended early. You can resign instead."
            return None if room.purpose.is_teachers_tool else Refusal(code="teacher_only", because=because)
        case _:
            allowed = role == "teacher"
    return None if allowed else Refusal(code="teacher_only")
