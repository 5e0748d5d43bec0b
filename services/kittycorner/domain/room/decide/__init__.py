"""The lobby's rules. They are pure: a room and a command go in, and events or a refusal come out."""

from datetime import datetime

from kittycorner.domain.room import commands, events
from kittycorner.domain.room.decide import door, people, rounds, seats, solo
from kittycorner.domain.room.decide.permissions import forbids
from kittycorner.domain.room.events import RoomDecision
from kittycorner.domain.room.seating import Apart
from kittycorner.domain.room.state import Room
from kittycorner.eventsourcing.core.refusal import Refusal


def decide(room: Room | None, command: commands.RoomCommand, now: datetime, apart: Apart = ()) -> RoomDecision:
    if room is None:
        return Refusal(code="wrong_code")
    if refusal := forbids(room, command):
        return refusal
    match command:
        case commands.EndRound(round=number):
            # Even in a closed room, so that its last results are kept.
            return [events.RoundEnded(round=number)] if room.playing and number == room.round_number else []
        case commands.CloseRoom(actor=actor):
            closed = events.RoomClosed(because="operator" if actor.role == "operator" else "teacher")
            return [] if room.closed else [closed]
        # A closed room's tokens still read its names and results.
        case commands.EndTokens():
            return door.end_tokens(room)
        case commands.GiveBack(device=device):
            return [] if device in room.devices else [events.TeacherDevicesReplaced(device=device)]
        case _ if room.closed:
            return Refusal(code="room_closed", because="This room has closed.")
        case commands.ChangeSettings(changes=changes):
            return seats.change_settings(room, changes)
        case commands.MovePlayer(player=player, table_number=table):
            return seats.move(room, player, table, apart)
        case commands.Reseat():
            return seats.reseat(room, command, apart, seed=now.isoformat())
        case commands.StartRound(round=number, absent=absent):
            return rounds.start(room.without(absent), number, apart, now)
        case commands.CallLastTurns(round=number):
            return rounds.call_last_turns(room, number)
        case commands.CutRoundShort(round=number):
            return rounds.cut_short(room, number)
        case commands.PauseRoom(paused=paused):
            return rounds.pause(room, paused, now)
        case commands.SaveRoom():
            return rounds.save(now)
        case commands.ChooseBell(bell=bell):
            return rounds.choose_bell(room, bell, now)
        case commands.AnswerKnocks(answers=answers):
            return door.answer(room, answers, now)
        case commands.RemovePlayer(player=player):
            return people.remove(room, player)
        case commands.RestorePlayer(player=player):
            return people.restore(room, player)
        case commands.SetAllowance(player=player, allowance=allowance):
            return people.set_allowance(room, player, allowance)
        case commands.InviteAgain(player=player, invitation=invitation):
            return solo.invite_again(room, player, invitation)
        case commands.AcceptInvitation(invitation=invitation, device=device):
            return solo.accept(room, invitation, device)
        case commands.AskForRematch(actor=actor, round=number):
            return solo.ask_for_rematch(room, actor.id, number)
    raise TypeError(f"the lobby has no rule for {type(command).__name__}")
