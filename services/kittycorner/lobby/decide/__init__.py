"""The lobby's rules. They are pure: a room and a command go in, and events or a refusal come out."""

from datetime import datetime

from kittycorner.contracts.refusal import Refusal
from kittycorner.contracts.room import events, requests
from kittycorner.contracts.room.seating import Apart
from kittycorner.contracts.room.state import Room
from kittycorner.lobby.decide import door, people, rounds, seats, solo
from kittycorner.lobby.decide.outcome import Outcome


def decide(room: Room | None, command: requests.RoomCommand, now: datetime, apart: Apart = ()) -> Outcome:
    if room is None:
        return Refusal(code="wrong_code")
    match command:
        case requests.EndRound(round=number):
            # Even in a closed room, so that its last results are kept.
            return [events.RoundEnded(round=number)] if room.playing and number == room.round_number else []
        case requests.CloseRoom():
            return [] if room.closed else [events.RoomClosed(because="teacher")]
        case _ if room.closed:
            return Refusal(code="room_closed", because="This room has closed.")
        case requests.ChangeSettings(changes=changes):
            return seats.change_settings(room, changes)
        case requests.MovePlayer(player=player, table_number=table):
            return seats.move(room, player, table, apart)
        case requests.Reseat():
            return seats.reseat(room, command, apart, seed=now.isoformat())
        case requests.StartRound(round=number):
            return rounds.start(room, number, apart, now)
        case requests.CallLastTurns(round=number):
            return rounds.call_last_turns(room, number)
        case requests.CutRoundShort(round=number):
            return rounds.cut_short(room, number)
        case requests.PauseRoom(paused=paused):
            return rounds.pause(room, paused, now)
        case requests.SaveRoom():
            return rounds.save(room, now)
        case requests.ChooseBell(bell=bell):
            return rounds.choose_bell(room, bell, now)
        case requests.AnswerKnocks(answers=answers):
            return door.answer(room, answers, now)
        case requests.RemovePlayer(player=player):
            return people.remove(room, player)
        case requests.RestorePlayer(player=player):
            return people.restore(room, player)
        case requests.SetAllowance(player=player, allowance=allowance):
            return people.set_allowance(room, player, allowance)
        case requests.InviteAgain(player=player, invitation=invitation):
            return solo.invite_again(room, player, invitation)
        case requests.AcceptInvitation(invitation=invitation, device=device):
            return solo.accept(room, invitation, device)
        case requests.AskForRematch(player=player, round=number):
            return solo.ask_for_rematch(room, player, number)
    raise TypeError(f"the lobby has no rule for {type(command).__name__}")
