"""Who of a club's ready children play each other."""

from datetime import datetime, timedelta
from itertools import combinations

from kittycorner.domain.room.formats.club import LONG_WAIT, Club
from kittycorner.domain.room.seating import FEWEST_AT_A_TABLE, Apart, clashes

SHORT_WAIT = timedelta(seconds=5)
"""A poor match waits this long for a better one. Otherwise the two who finish together would always meet again."""
POOR_MATCH = 0.35
"""A misfit of more than this."""


def next_table(club: Club, size: int, apart: Apart, now: datetime, others_may_come: bool) -> list[str] | None:
    """Two friends who chose each other, or else the best company for whoever has waited longest."""
    for player, wish in club.ready.items():
        if wish.friend and player in waiting_for(club, wish.friend, apart) and _chose(club, wish.friend, player):
            return [player, wish.friend]
    waiting = [player for player, wish in club.ready.items() if wish.friend is None]
    for first in waiting:
        table, waited = _best_table(club, first, waiting, size, apart), now - club.ready[first].since
        is_poor = any(_misfit(club, *pair) > POOR_MATCH for pair in combinations(table, 2))
        if len(table) == size and not (is_poor and others_may_come and waited < SHORT_WAIT):
            return table
        if len(table) >= FEWEST_AT_A_TABLE and waited >= LONG_WAIT:
            return table
    return None


def waiting_for(club: Club, player: str, apart: Apart) -> list[str]:
    """Those who are waiting for this friend. One who is kept apart from them waits in vain, and isn't told why."""
    return [other for other in club.ready if _chose(club, other, player) and not clashes([other, player], apart)]


def in_playing_order(club: Club, table: list[str]) -> list[str]:
    """Whoever moved first in their last game doesn't now."""
    return sorted(table, key=lambda player: club.member(player).last_table[:1] == (player,))


def _chose(club: Club, player: str, friend: str) -> bool:
    return player in club.ready and club.ready[player].friend == friend


def _best_table(club: Club, first: str, waiting: list[str], size: int, apart: Apart) -> list[str]:
    table = [first]
    while len(table) < size:
        others = [other for other in waiting if other not in table and not clashes([*table, other], apart)]
        if not others:
            break
        table.append(min(others, key=lambda other: sum(_misfit(club, other, seated) for seated in table)))
    return table


def _misfit(club: Club, one: str, other: str) -> float:
    """Having just played each other is worse than any gap in strength."""
    mine, theirs = club.member(one), club.member(other)
    return (other in mine.last_table or one in theirs.last_table) + abs(mine.strength - theirs.strength)
