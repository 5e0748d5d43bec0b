"""The lobby's rules. They are pure: a room and a command go in, and events or a refusal come out."""

from datetime import datetime

from kittycorner.domain.room import commands, events
from kittycorner.domain.room.decide import championship, club, door, people, rounds, seats, solo, tasks, teaching
from kittycorner.domain.room.decide.permissions import forbids
from kittycorner.domain.room.events import RoomDecision
from kittycorner.domain.room.formats.format import Format
from kittycorner.domain.room.planning import next_round, plan_round
from kittycorner.domain.room.seating import Apart
from kittycorner.domain.room.state import Room
from kittycorner.eventsourcing.core.refusal import Refusal

# Each gives None for a command that it leaves to a lesson's rules.
_OWN_RULES = {Format.CHAMPIONSHIP: championship.decide, Format.CLUB: club.decide}


def decide(room: Room | None, command: commands.RoomCommand, now: datetime, apart: Apart = ()) -> RoomDecision:
    if room is None:
        return Refusal(code="wrong_code")
    if refusal := forbids(room, command):
        return refusal
    match command:
        case commands.EndRound(round=number, podiums=podiums, tables=tables):
            return rounds.end(room, number, podiums, tables)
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
        case _ if (rules := _OWN_RULES.get(room.format)) and (own := rules(room, command, now, apart)) is not None:
            return own
        case commands.ForfeitGame() | commands.CorrectResult():
            return Refusal(code="wrong_format", because="Only a championship's results can be changed.")
        case commands.GetReady() | commands.StopWaiting():
            return Refusal(code="wrong_format", because="This room isn't a club. Your teacher starts its games.")
        case commands.ChangeSettings(changes=changes):
            return seats.change_settings(room, changes)
        case commands.MovePlayer(player=player, table_number=table):
            return seats.move(room, player, table, apart)
        case commands.Reseat():
            return seats.reseat(room, command, apart, seed=now.isoformat())
        case commands.StartRound(round=number, absent=absent):
            return rounds.start(
                room.without(absent), number, now, lambda here: [next_round(here, plan_round(here, apart))]
            )
        case commands.SeatLatecomers(round=number, players=players):
            return rounds.seat_latecomers(room, number, players, apart, now)
        case commands.CallLastTurns(round=number):
            return rounds.call_last_turns(room, number)
        case commands.CutRoundShort(round=number):
            return rounds.cut_short(room, number)
        case commands.PauseRoom(paused=paused):
            return rounds.pause(room, paused, now)
        case commands.SetTask(task=task):
            return tasks.set_task(room, task, now)
        case commands.NoteTaskDone(task=task, player=player):
            return tasks.note_done(room, task, player)
        case commands.ShowSlide(slide=slide):
            return teaching.show_slide(room, slide)
        case commands.TakeUpPlan(plan=plan):
            return teaching.take_up_plan(room, plan)
        case commands.NotePlanStep(step=step):
            return teaching.note_step(room, step)
        case commands.SaveRoom():
            return rounds.save(room, now)
        case commands.ChooseBell(bell=bell):
            return rounds.choose_bell(room, bell, now)
        case commands.AnswerKnocks(answers=answers, device=device):
            return door.answer(room, answers, device, now)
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
