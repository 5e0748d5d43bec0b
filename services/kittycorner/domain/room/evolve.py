"""How each event changes a room."""

from dataclasses import replace
from datetime import datetime

from kittycorner.domain.room import events
from kittycorner.domain.room.state import Room, Round
from kittycorner.domain.shared.actor import TEACHER, Actor
from kittycorner.domain.shared.time_control import TimeControl

# A stranger's knock mustn't keep a room open, and the rest aren't anybody's doing.
_NOT_ACTIVITY = (events.Knocked, events.RoundEnded, events.NamesErased, events.ChildErased, events.RoomClosed)


def evolve(room: Room | None, event: events.RoomEvent, at: datetime) -> Room:
    if isinstance(event, events.RoomOpened):
        devices = {event.teacher: TEACHER} if event.teacher else {}
        room = Room(event.code, event.teacher, event.settings, at, at, event.school, event.owner, event.solo)
        return replace(room, of_class=event.of_class, devices=devices)
    if room is None:
        raise ValueError(f"a room's log starts with room_opened, not {event.type}")
    if not isinstance(event, _NOT_ACTIVITY) and not (isinstance(event, events.KnockAnswered) and not event.let_in):
        room = replace(room, last_activity=at)
    match event:
        case events.SettingsChanged(settings=settings):
            return replace(room, settings=settings)
        case events.PupilReturned(player=player, device=device):
            return _on_device(room, player, device, at)
        case events.TeacherAdmitted(device=device):
            return replace(room, devices={**room.devices, device: TEACHER}, signed_out=room.signed_out - {device})
        case events.PlayerJoined(player=player, pupil=pupil):
            if pupil:
                room = replace(room, pupils={**room.pupils, player: pupil})
            return _on_device(_roster_written(replace(room, joined=(*room.joined, player))), player, player, at)
        case events.PlayerRemoved(player=player):
            if room.playing:
                room = _with_round(room, replace(room.rounds[-1], removed=room.rounds[-1].removed | {player}))
            return replace(room, removed=room.removed | {player})
        case events.PlayerRestored(player=player):
            if room.playing:
                room = _with_round(room, replace(room.rounds[-1], removed=room.rounds[-1].removed - {player}))
            return replace(room, removed=room.removed - {player})
        case events.AllowanceSet(player=player, allowance=allowance):
            return replace(room, allowances={**room.allowances, player: allowance})
        case events.Knocked(knock=knock):
            room = replace(room, knocks={**room.knocks, knock: event})
            return room if event.wants == "teacher" else _roster_written(room)
        case events.KnockAnswered():
            return _answered(room, event, at)
        case events.TeacherDevicesReplaced(device=device):
            earlier = frozenset(other for other, actor in room.devices.items() if actor == TEACHER)
            room = replace(room, devices={**room.devices, device: TEACHER})
            return replace(room, signed_out=earlier, recovered_by=device, recovered_at=at)
        case events.TokensEnded():
            # As after a save, a child who comes back under their name asks for their seat.
            return replace(room, ended_devices=frozenset(room.devices), arrivals={})
        case events.FriendInvited():
            return _friend_invited(room, event)
        case events.FriendJoined():
            return _friend_joined(room, event, at)
        case events.RematchAsked(player=player):
            return _with_round(room, replace(room.rounds[-1], want_rematch=room.rounds[-1].want_rematch | {player}))
        case events.RosterChanged():
            return _roster_written(room)
        case events.NamesErased(keeps_pupils=keeps_pupils):
            room = room if keeps_pupils else replace(room, unnamed=frozenset(room.pupils))
            return replace(room, names_erased=True, erasures=room.erasures + 1, last_erased_at=at)
        case events.ChildErased():
            room = replace(room, unnamed=room.unnamed | (room.pupils.keys() & event.devices))
            return replace(room, erased_devices={**dict.fromkeys(event.devices, at), **room.erased_devices})
        case events.SeatingArranged(tables=tables):
            return replace(room, arrangement=tables)
        case events.RoundStarted(round=number, turn_seconds=turn_seconds, tables=tables):
            rounds = (*room.rounds, Round(number, TimeControl(turn_seconds), tables, at))
            return replace(_resumed(room), rounds=rounds, pause_order=0)
        case events.PauseOrdered(paused=paused):
            return replace(room if paused else _resumed(room), paused=paused, pause_order=room.pause_order + 1)
        case events.LessonSaved() | events.RoomSaved():
            return replace(room, save=event, adjourned=True, arrivals={}, question=None)
        case events.BellChosen(bell=bell):
            return replace(room, bell=bell)
        case events.LastTurnsOrdered():
            return _with_round(room, replace(room.rounds[-1], last_turns=True))
        case events.RoundCutShort():
            return _with_round(room, replace(room.rounds[-1], cut_short=True))
        case events.RoundEnded():
            # The podiums are what everybody should be looking at now.
            return _with_round(_resumed(room), replace(room.rounds[-1], ended=True))
        case events.QuestionPutUp(question=question):
            room = replace(room, question=question, questions=(*room.questions, question))
            return _roster_written(room) if event.has_prompt else room
        case events.QuestionTakenDown():
            return replace(room, question=None)
        case events.RoomClosed(because=because):
            return replace(_resumed(room), closed_because=because, closed_at=at, save=None)


def _resumed(room: Room) -> Room:
    save = None if isinstance(room.save, events.RoomSaved) else room.save
    return replace(room, paused=False, adjourned=False, save=save, question=None)


def _roster_written(room: Room) -> Room:
    return replace(room, names_erased=False, roster_writes=room.roster_writes + 1)


def _with_round(room: Room, latest: Round) -> Room:
    return replace(room, rounds=(*room.rounds[:-1], latest))


def _answered(room: Room, answer: events.KnockAnswered, at: datetime) -> Room:
    wants = room.knocks[answer.knock].wants
    room = replace(room, knocks={knock: rest for knock, rest in room.knocks.items() if knock != answer.knock})
    if not answer.let_in:
        return replace(room, turned_away=room.turned_away | {answer.knock})
    if wants == "teacher":
        return replace(room, devices={**room.devices, answer.knock: TEACHER})
    return _on_device(room, answer.player, answer.knock, at) if answer.player else room


def _friend_invited(room: Room, event: events.FriendInvited) -> Room:
    return replace(
        room,
        invitations={**room.invitations, event.player: event.invitation},
        latest_device={**room.latest_device, event.player: event.invitation},
        links_made=room.links_made + 1,
    )


def _friend_joined(room: Room, event: events.FriendJoined, at: datetime) -> Room:
    room = replace(
        room,
        joined=room.joined if event.player in room.joined else (*room.joined, event.player),
        invitations={player: link for player, link in room.invitations.items() if player != event.player},
        used_invitations=room.used_invitations | {room.invitations[event.player]},
    )
    return _on_device(room, event.player, event.device, at)


def _on_device(room: Room, player: str, device: str, at: datetime) -> Room:
    if room.arrivals is not None:
        room = replace(room, arrivals={**room.arrivals, player: at})
    devices = {**room.devices, device: Actor.playing_as(player)}
    return replace(room, devices=devices, latest_device={**room.latest_device, player: device})
