"""A game outside class: opening its room, letting friends in by their links, and playing again."""

from datetime import datetime

from kittycorner.domain.room import events
from kittycorner.domain.room.commands import OpenSolo
from kittycorner.domain.room.decide.rounds import MOST_ROUNDS
from kittycorner.domain.room.events import RoomDecision
from kittycorner.domain.room.evolve import evolve
from kittycorner.domain.room.planning import next_round
from kittycorner.domain.room.state import Room
from kittycorner.domain.shared.ids import table_id
from kittycorner.eventsourcing.core.refusal import Refusal
from kittycorner_engine import VARIANTS

MOST_LINKS = 100
"""It keeps the room's log finite."""


def open_game(room: Room | None, request: OpenSolo, plan: events.SoloPlan, now: datetime) -> RoomDecision:
    if room is not None:
        return [] if room.is_host(request.actor) else Refusal(code="code_taken")
    choice = request.choice
    settings = events.RoomSettings(
        table_size=len(plan.seats),
        turn_seconds=choice.turn_seconds,
        clock=choice.clock,
        game=VARIANTS[plan.variant].game,
    )
    opened = events.RoomOpened(code=request.code, teacher=None, settings=settings, solo=plan)
    invited = [
        events.FriendInvited(player=friend, invitation=f"{plan.host}{number}")
        for number, friend in enumerate(plan.holders)
        if friend != plan.host
    ]
    first: list[events.RoomEvent] = [opened, events.PlayerJoined(player=plan.host)]
    return [*first, *invited] if invited else [*first, _next_game(evolve(None, opened, now), plan, choice.first_move)]


def invite_again(room: Room, player: str, invitation: str) -> RoomDecision:
    if room.solo is None or player == room.solo.host or player not in room.solo.holders:
        return Refusal(code="unknown_player", because="That seat isn't a friend's.")
    if room.links_made >= MOST_LINKS:
        return Refusal(code="too_many_joins", because=f"A game can have {MOST_LINKS} links. Start a new one.")
    return [events.FriendInvited(player=player, invitation=invitation)]


def accept(room: Room, invitation: str, device: str) -> RoomDecision:
    player = next((player for player, link in room.invitations.items() if link == invitation), None)
    if room.solo is None or player is None:
        return Refusal(code="invitation_used" if invitation in room.used_invitations else "bad_invitation")
    joined = events.FriendJoined(player=player, device=device)
    last_to_come = room.round is None and len(room.invitations) == 1
    return [joined, _next_game(room, room.solo)] if last_to_come else [joined]


def ask_for_rematch(room: Room, player: str, number: int) -> RoomDecision:
    """Nobody is put into a game, with its clock running, that they didn't ask for."""
    if room.solo is None or not room.purpose.has_rematches:
        return Refusal(code="bad_request", because="Only Quick play and Giant have rematches.")
    if room.round is None:
        return Refusal(code="waiting_for_friends")
    if number > room.round_number:
        return Refusal(code="stale_round")
    if number < room.round_number or player in room.round.want_rematch:
        return []
    if room.playing:
        return Refusal(code="round_in_progress", because="This game isn't over yet.")
    if room.round_number >= MOST_ROUNDS:
        return Refusal(code="bad_request", because=f"That was game {MOST_ROUNDS}, the last. Start a new one.")
    asked = events.RematchAsked(player=player)
    everybody = room.round.want_rematch | {player} >= set(room.solo.holders)
    return [asked, _next_game(room, room.solo)] if everybody else [asked]


def _next_game(room: Room, plan: events.SoloPlan, first_move: tuple[str, ...] | None = None) -> events.RoundStarted:
    # The first move goes round, but a set-up position is tried again from the same side.
    first = 0 if plan.terms.setup else room.round_number % len(plan.seats)
    number = room.round_number + 1
    table = events.TablePlan(
        id=table_id(room.code, number, 1),
        number=1,
        variant=plan.variant,
        seats=plan.seats[first:] + plan.seats[:first],
        terms=plan.terms,
        first_move=first_move,
    )
    return next_round(room, [table])
