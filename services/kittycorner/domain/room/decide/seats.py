"""The settings and seating of the next round."""

from collections.abc import Mapping
from random import Random
from typing import Any

from kittycorner.domain.room import seating
from kittycorner.domain.room.commands import Reseat
from kittycorner.domain.room.events import (
    RoomDecision,
    RoomEvent,
    RoomSettings,
    RosterChanged,
    SeatingArranged,
    SettingsChanged,
)
from kittycorner.domain.room.formats.format import Format
from kittycorner.domain.room.planning import present_seating, seat_in_order, sizes_that_work, usual_size
from kittycorner.domain.room.seating import Apart, Tables
from kittycorner.domain.room.state import Room
from kittycorner.eventsourcing.core.refusal import Refusal


def change_settings(room: Room, changes: Mapping[str, Any]) -> RoomDecision:
    settings = RoomSettings.model_validate(room.settings.model_dump() | dict(changes))
    if settings == room.settings:
        return []
    if settings.format is not room.format:
        return Refusal(code="wrong_format", because="A room keeps the format that it was opened with.")
    if refusal := misfit_in(settings):
        return refusal
    if room.settings.rounds != settings.rounds and (settings.rounds or 0) < room.round_number:
        return Refusal(code="bad_request", because=f"Round {room.round_number} has started, so there can't be fewer.")
    too_large = any(len(table) > max(sizes_that_work(settings)) for table in room.arrangement or ())
    if room.arrangement is not None and (too_large or usual_size(settings) != usual_size(room.settings)):
        return [SettingsChanged(settings=settings), SeatingArranged(tables=None)]
    return [SettingsChanged(settings=settings)]


def misfit_in(settings: RoomSettings) -> Refusal | None:
    """A setting that its format doesn't have."""
    if settings.format is not Format.CHAMPIONSHIP:
        return Refusal(code="bad_request", because="Only a championship has `rounds`.") if settings.rounds else None
    return None if settings.table_size == 2 else Refusal(code="bad_request", because="A championship's tables seat 2.")


def move(room: Room, player: str, table_number: int, apart: Apart) -> RoomDecision:
    """A number past the last table starts a new one."""
    if player not in room.players:
        return Refusal(code="unknown_player")
    tables = [[other for other in table if other != player] for table in present_seating(room, apart)] + [[]]
    chosen = tables[min(table_number, len(tables)) - 1]
    if len(chosen) >= max(sizes_that_work(room.settings)):
        return Refusal(code="table_full")
    chosen.append(player)
    return _arrange(room, tables)


def reseat(room: Room, command: Reseat, apart: Apart, seed: str) -> RoomDecision:
    if command.by == "joining":
        return [] if room.arrangement is None else [SeatingArranged(tables=None)]
    ranks = {player: rank for rank, player in enumerate(command.best_first)}
    order = sorted(room.players, key=lambda player: ranks.get(player, len(ranks)))
    if command.by == "shuffle":
        Random(seed).shuffle(order)
    # Neighbours in the order stay together, whereas evening out would send the leftovers to the last table.
    coming = iter(order)
    tables = [[next(coming) for _ in table] for table in seat_in_order(order, room.settings, ())]
    return _arrange(room, seating.separated(tables, apart))


def after_a_new_pair(room: Room, apart: Apart) -> list[RoomEvent]:
    if room.arrangement is None:
        return [RosterChanged()]
    return [RosterChanged(), *_arrange(room, seating.separated(present_seating(room, apart), apart))]


def _arrange(room: Room, tables: Tables) -> list[RoomEvent]:
    arrangement = tuple(tuple(table) for table in tables if table)
    return [] if arrangement == room.arrangement else [SeatingArranged(tables=arrangement)]
