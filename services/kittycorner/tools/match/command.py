"""Plays the games of a match, saves them and shows the progress."""

import json
from dataclasses import asdict
from itertools import count
from pathlib import Path
from statistics import fmean

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from kittycorner.runtime.failure import Failure
from kittycorner.tools.match.game import play_game, result_for
from kittycorner.tools.match.gtp_engine import GtpEngine
from kittycorner.tools.match.report import MatchReport, MoveTime, confidence_interval, is_significant
from kittycorner_engine import VARIANTS, Move, Variant
from kittycorner_engine.sgf import write_game


def run_match(
    command_lines: tuple[str, str],
    game: str,
    games: int,
    seed: int | None,
    out: Path,
    timeout: float,
    as_json: bool,
    until_significant: bool = False,
) -> None:
    if game not in VARIANTS:
        raise Failure(f"There is no game called {game}. Choose from: {', '.join(VARIANTS)}.")
    console = Console(stderr=True, highlight=False)
    with (
        GtpEngine("The first engine", command_lines[0], timeout) as first,
        GtpEngine("The second engine", command_lines[1], timeout) as second,
        Progress(
            *Progress.get_default_columns(), MofNCompleteColumn(), console=console, disable=not console.is_terminal
        ) as progress,
    ):
        match = Match(VARIANTS[game], {first: command_lines[0], second: command_lines[1]}, out)
        for number in progress.track(range(games), description=game):
            console.print(match.play_next(None if seed is None else seed + number))
            if until_significant and match.is_significant:
                break
    report = match.report()
    print(json.dumps(asdict(report)) if as_json else f"{report}\nThe games are in {out}")


class Match:
    def __init__(self, variant: Variant, command_lines: dict[GtpEngine, str], out: Path) -> None:
        self._variant, self._command_lines, self._out = variant, command_lines, out
        self._first, self._second = command_lines
        self._scores: list[float] = []
        self._leads: list[float] = []
        self._games: list[tuple[Move, ...]] = []

    def play_next(self, seed: int | None) -> str:
        """The engines take alternate seats, and swap after each game. Returns a line of progress."""
        seats = range(len(self._variant.colours_by_seat))
        first_seats = seats[len(self._scores) % 2 :: 2]
        by_seat = [self._first if seat in first_seats else self._second for seat in seats]
        end = play_game(self._variant, by_seat, seed)
        self._save(write_game(self._variant, end.moves, {seat: self._command_lines[by_seat[seat]] for seat in seats}))
        score, lead = result_for(end, first_seats)
        self._scores.append(score)
        self._leads.append(lead)
        self._games.append(end.moves)
        return f"Game {len(self._scores)}: lead {lead:+g}, score so far {fmean(self._scores):.1%}"

    @property
    def is_significant(self) -> bool:
        """Only whole pairs of games count, since moving first is an advantage, and a pair that repeats counts once."""
        pairs = {tuple(self._games[at : at + 2]): self._scores[at : at + 2] for at in range(0, len(self._games) - 1, 2)}
        return is_significant([score for pair in pairs.values() for score in pair])

    def report(self) -> MatchReport:
        scores = self._scores
        return MatchReport(
            game=self._variant.id,
            games=len(scores),
            distinct_games=len(set(self._games)),
            wins=sum(score > 0.5 for score in scores),
            ties=scores.count(0.5),
            losses=sum(score < 0.5 for score in scores),
            score=fmean(scores),
            interval=confidence_interval(fmean(scores), len(scores)),
            significant=self.is_significant,
            mean_lead=fmean(self._leads),
            cpu_seconds=(MoveTime.of(self._first.seconds_by_move), MoveTime.of(self._second.seconds_by_move)),
        )

    def _save(self, text: str) -> None:
        """Games from earlier matches are kept."""
        files = (self._out / f"{self._variant.id}-{number:04}.blksgf" for number in count(len(self._scores) + 1))
        try:
            self._out.mkdir(parents=True, exist_ok=True)
            next(file for file in files if not file.exists()).write_bytes(text.encode())
        except OSError as error:
            raise Failure(f"Cannot save games in {self._out}: {error.strerror}.") from None
