"""How each event changes a room."""

from collections.abc import Callable, Iterable
from datetime import datetime

from kittycorner.domain.room import events
from kittycorner.domain.room.formats.club import Club, Wish
from kittycorner.domain.room.formats.format import Format
from kittycorner.domain.room.rounds import Round
from kittycorner.domain.room.state import Room, Ruling
from kittycorner.domain.room.teaching import PlanInHand
from kittycorner.domain.shared.actor import TEACHER, Actor
from kittycorner.domain.shared.time_control import TimeControl
from kittycorner.eventsourcing.core.copying import replace

# A stranger's knock mustn't keep a room open, and the rest aren't anybody's doing.
_NOT_ACTIVITY = (
    events.Knocked,
    events.RoundEnded,
    events.NamesErased,
    events.ChildErased,
    events.ClassOutlived,
    events.RoomClosed,
)


def evolve(room: Room | None, event: events.RoomEvent, at: datetime) -> Room:
    if isinstance(event, events.RoomOpened):
        return _opened(event, at)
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
        case events.ClassOutlived(teachers=teachers, signed_out=signed_out):
            return replace(room, last_teachers=teachers, signed_out=room.signed_out.union(signed_out))
        case events.PlayerJoined(player=player, pupil=pupil):
            if pupil:
                room = replace(room, pupils={**room.pupils, player: pupil})
            return _on_device(_roster_written(replace(room, joined=(*room.joined, player))), player, player, at)
        case events.PlayerRemoved(player=player):
            room = _with_rounds(room, room.in_play, lambda played: replace(played, removed=played.removed | {player}))
            return replace(room, removed=room.removed | {player}, club=room.club and room.club.without_wishes([player]))
        case events.PlayerRestored(player=player):
            room = _with_rounds(room, room.in_play, lambda played: replace(played, removed=played.removed - {player}))
            return replace(room, removed=room.removed - {player})
        case events.AllowanceSet(player=player, allowance=allowance):
            return replace(room, allowances={**room.allowances, player: allowance})
        case events.Knocked(knock=knock):
            room = replace(room, knocks={**room.knocks, knock: event})
            return room if event.wants == "teacher" else _roster_written(room)
        case events.KnockAnswered():
            return _answered(room, event, at)
        case events.TeacherDevicesReplaced(device=device, added_by=added_by):
            earlier = frozenset(other for other, actor in room.devices.items() if actor == TEACHER)
            room = _with_teachers_device(room, device, added_by)
            return replace(room, signed_out=earlier, recovered_by=device, recovered_at=at)
        case events.TokensEnded():
            # As after a save, a child who comes back under their name asks for their seat.
            return replace(room, ended_devices=frozenset(room.devices), arrivals={})
        case events.FriendInvited():
            return _friend_invited(room, event)
        case events.FriendJoined():
            return _friend_joined(room, event, at)
        case events.RematchAsked(player=player):
            wishes = room.rounds[-1].want_rematch | {player}
            return _with_rounds(room, [room.round_number], lambda played: replace(played, want_rematch=wishes))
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
        case events.RoundStarted():
            return _round_started(room, event, at)
        case events.TablesAdded(round=number, tables=added):
            room = _with_rounds(room, [number], lambda played: replace(played, tables=(*played.tables, *added)))
            return replace(room, seated=room.seated | room.rounds[number - 1].players)
        case events.PauseOrdered(paused=paused):
            return _pause_ordered(room, paused, at)
        case events.LessonSaved() | events.RoomSaved():
            return replace(room, save=event, adjourned=True, arrivals={}, question=None)
        case events.BellChosen(bell=bell):
            return replace(room, bell=bell)
        case events.LastTurnsOrdered(round=number):
            return _with_rounds(room, [number], lambda played: replace(played, last_turns=True))
        case events.RoundCutShort(round=number):
            return _with_rounds(room, [number], lambda played: replace(played, cut_short=True))
        case events.RoundEnded():
            return _round_ended(room, event, at)
        case events.GameForfeited(table=table) | events.ResultCorrected(table=table):
            return replace(room, rulings={**room.rulings, table: (*room.rulings.get(table, ()), Ruling(event, at))})
        case events.PlayerReady(player=player, friend=friend):
            return replace(room, club=room.club and room.club.with_wish(player, Wish(at, friend)))
        case events.PlayerStoppedWaiting(player=player):
            return replace(room, club=room.club and room.club.without_wishes([player]))
        case events.TaskSet(task=task):
            return replace(room, task=task, question=None, slide=None) if task else replace(room, task=None)
        case events.SlideShown(slide=slide):
            return replace(room, slide=slide)
        case events.PlanTakenUp(plan=plan):
            return replace(room, plan=PlanInHand(plan=plan) if plan else None)
        case events.PlanStepTaken(step=step):
            return replace(room, plan=room.plan and room.plan.after(step))
        case events.TaskDone(task=task, player=player):
            return replace(room, tasks_done={**room.tasks_done, task: (*room.tasks_done.get(task, ()), player)})
        case events.QuestionPutUp(question=question):
            room = replace(room, question=question, questions=(*room.questions, question), slide=None)
            return _roster_written(room) if event.has_prompt else room
        case events.QuestionTakenDown():
            return replace(room, question=None)
        case events.RoomClosed(because=because):
            return replace(_resumed(room), closed_because=because, closed_at=at, save=None, slide=None)


def _opened(event: events.RoomOpened, at: datetime) -> Room:
    return replace(
        Room(event.code, event.teacher, event.settings, at, at, event.school, event.owner, event.solo),
        of_class=event.of_class,
        devices={event.teacher: TEACHER} if event.teacher else {},
        club=Club(opened_at=at) if event.settings.format is Format.CLUB else None,
        arrivals={} if event.settings.format.spans_days else None,
    )


def _round_started(room: Room, event: events.RoundStarted, at: datetime) -> Room:
    started = Round(event.round, TimeControl(event.turn_seconds, event.clock), event.tables, at, event.bye)
    return replace(
        _resumed(room),
        rounds=room.rounds.adding(started),
        task=None,
        slide=room.slide if room.club else None,
        in_play=(*room.in_play, event.round) if room.club else (event.round,),
        seated=room.seated.union(started.players, [event.bye] if event.bye else []),
        club=room.club and room.club.without_wishes(started.tables[0].players),
    )


def _pause_ordered(room: Room, paused: bool, at: datetime) -> Room:
    if room.club:
        room = replace(room, club=replace(room.club, ready={}) if paused else replace(room.club, opened_at=at))
    room = _with_rounds(room, room.in_play, lambda played: replace(played, pause_order=played.pause_order + 1))
    return replace(room, paused=True) if paused else _resumed(room)


def _round_ended(room: Room, event: events.RoundEnded, at: datetime) -> Room:
    room = replace(room, in_play=tuple(number for number in room.in_play if number != event.round))
    if room.club:
        people = [seat.player for seat in room.rounds[event.round - 1].tables[0].seats if not seat.computer]
        room = replace(room, club=room.club.after_game(people, event.podiums[0], at))
        return replace(
            room, rounds=room.rounds.changing(event.round, lambda played: replace(played, ended=True)).packed()
        )
    # The podiums are what everybody should be looking at now.
    room = replace(_resumed(room), slide=None)
    return _with_rounds(room, [event.round], lambda last: replace(last, ended=True, podiums=event.podiums))


def _resumed(room: Room) -> Room:
    save = None if isinstance(room.save, events.RoomSaved) else room.save
    return replace(room, paused=False, adjourned=False, save=save, question=None)


def _roster_written(room: Room) -> Room:
    return replace(room, names_erased=False, roster_writes=room.roster_writes + 1)


def _with_rounds(room: Room, numbers: Iterable[int], change: Callable[[Round], Round]) -> Room:
    rounds = room.rounds
    for number in numbers:
        rounds = rounds.changing(number, change)
    return replace(room, rounds=rounds)


def _answered(room: Room, answer: events.KnockAnswered, at: datetime) -> Room:
    wants = room.knocks[answer.knock].wants
    room = replace(room, knocks={knock: rest for knock, rest in room.knocks.items() if knock != answer.knock})
    if not answer.let_in:
        return replace(room, turned_away=room.turned_away | {answer.knock})
    if wants == "teacher":
        return _with_teachers_device(room, answer.knock, answer.added_by)
    return _on_device(room, answer.player, answer.knock, at) if answer.player else room


def _with_teachers_device(room: Room, device: str, added_by: str | None) -> Room:
    added_for = {**room.added_for, device: room.teacher_at(added_by)} if added_by else room.added_for
    return replace(room, devices={**room.devices, device: TEACHER}, added_for=added_for)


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
