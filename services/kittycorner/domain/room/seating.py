"""Who sits with whom. Pure functions from lists of players to lists of tables."""

from collections.abc import Sequence
from itertools import combinations, product
from math import ceil

FEWEST_AT_A_TABLE = 2
MOST_AT_A_TABLE = 4

Tables = list[list[str]]
Apart = Sequence[tuple[str, str]]


def fill_tables(players: Sequence[str], size: int) -> Tables:
    """Table 1 first, then Table 2, in join order."""
    return [list(players[first : first + size]) for first in range(0, len(players), size)]


def even_tables(players: Sequence[str], size: int) -> Tables:
    """Tables whose sizes differ by at most one. Each keeps its earliest joiners, and the rest fill the gaps."""
    if len(players) < FEWEST_AT_A_TABLE:
        return fill_tables(players, size)
    count = min(ceil(len(players) / size), len(players) // FEWEST_AT_A_TABLE)
    smaller, larger_tables = divmod(len(players), count)
    sizes = [smaller + (index < larger_tables) for index in range(count)]
    tables = [table[:seats] for table, seats in zip(fill_tables(players, size), sizes, strict=False)]
    staying = {player for table in tables for player in table}
    moving = (player for player in players if player not in staying)
    for table, seats in zip(tables, sizes, strict=True):
        table.extend(next(moving) for _ in range(seats - len(table)))
    return tables


def clashes(table: Sequence[str], apart: Apart) -> int:
    return sum(one in table and other in table for one, other in apart)


def separated(tables: Tables, apart: Apart) -> Tables:
    """Swaps children between tables, nearest tables first, for as long as a swap parts a pair."""
    tables = [list(table) for table in tables]
    while any(_swap_helps(tables, index, apart) for index, table in enumerate(tables) if clashes(table, apart)):
        pass
    return tables


def mixed(tables: Tables, earlier: Tables, apart: Apart) -> Tables:
    """Swaps children for as long as that leaves fewer with their earlier tablemates. Pairs kept apart come first."""
    weights = {frozenset(pair): 1 for table in earlier for pair in combinations(table, 2)}
    weights |= dict.fromkeys(map(frozenset, apart), MOST_AT_A_TABLE**2)

    def cost(player: str, table: list[str], instead_of: str) -> int:
        return sum(weights.get(frozenset((player, other)), 0) for other in table if other != instead_of)

    def swap(here: list[str], mine: str) -> bool:
        for there, theirs in ((other, child) for other in tables if other is not here for child in other):
            before = cost(mine, here, mine) + cost(theirs, there, theirs)
            if cost(mine, there, theirs) + cost(theirs, here, mine) < before:
                here[here.index(mine)], there[there.index(theirs)] = theirs, mine
                return True
        return False

    tables = [list(table) for table in tables]
    while sum(swap(table, player) for table in tables for player in table if cost(player, table, player)):
        pass
    return tables


def with_newcomers(tables: Tables, players: Sequence[str], size: int, apart: Apart) -> Tables:
    """Those who have left drop out, and each newcomer takes the first free seat that suits."""
    tables = [kept for table in tables if (kept := [player for player in table if player in players])]
    seated = {player for table in tables for player in table}
    for newcomer in (player for player in players if player not in seated):
        free = (table for table in tables if len(table) < size and not _would_clash(newcomer, table, apart))
        if (table := next(free, None)) is None:
            tables.append([newcomer])
        else:
            table.append(newcomer)
    return tables


def mended(tables: Tables, apart: Apart) -> Tables:
    """A child alone joins the smallest other table. If those are all full, somebody comes to join them."""
    tables = [list(table) for table in tables]
    while len(tables) > 1 and (alone := next((table for table in reversed(tables) if len(table) == 1), None)):
        others = [table for table in tables if table is not alone]
        with_room = [table for table in others if len(table) < MOST_AT_A_TABLE]
        if with_room:
            min(with_room, key=lambda table: (_would_clash(alone[0], table, apart), len(table))).extend(alone)
            tables = others
        else:
            companion = min(reversed(others[-1]), key=lambda player: _would_clash(player, alone, apart))
            others[-1].remove(companion)
            alone.append(companion)
    return tables


def _would_clash(player: str, table: Sequence[str], apart: Apart) -> bool:
    return clashes([*table, player], apart) > clashes(table, apart)


def _swap_helps(tables: Tables, index: int, apart: Apart) -> bool:
    here = tables[index]
    for nearest in sorted(range(len(tables)), key=lambda other: abs(other - index))[1:]:
        there = tables[nearest]
        before = clashes(here, apart) + clashes(there, apart)
        for mine, theirs in product(reversed(range(len(here))), range(len(there))):
            here[mine], there[theirs] = there[theirs], here[mine]
            if clashes(here, apart) + clashes(there, apart) < before:
                return True
            here[mine], there[theirs] = there[theirs], here[mine]
    return False
