"""What a run measured."""

from dataclasses import dataclass, field


@dataclass
class Stats:
    move_seconds: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    elapsed: float = 0.0
    """From the first move to the last."""
    podium_seconds: list[float] = field(default_factory=list)
    """For each room, from its last move until every browser had its podiums."""

    @property
    def moves(self) -> int:
        return len(self.move_seconds)

    def figures(self) -> dict[str, float | None]:
        """With no moves, the times are None."""
        ordered = sorted(self.move_seconds)
        times = {
            f"p{percent}_ms": round(ordered[len(ordered) * percent // 100] * 1000, 1) if ordered else None
            for percent in (50, 95, 99)
        }
        rate = round(self.moves / self.elapsed, 2) if self.elapsed else 0.0
        slowest = round(max(self.podium_seconds) * 1000, 1) if self.podium_seconds else None
        counts = {"errors": len(self.errors), "moves": self.moves}
        return {"moves_per_second": rate, **times, **counts, "slowest_podiums_ms": slowest}

    def __str__(self) -> str:
        figures = self.figures()
        parts = [f"{self.moves} moves in {self.elapsed:.1f} s", f"{figures['moves_per_second']:.0f} a second"]
        if self.moves:
            parts += [f"{percent}% within {figures[f'p{percent}_ms']} ms" for percent in (50, 95, 99)]
        if self.podium_seconds:
            parts.append(f"podiums within {figures['slowest_podiums_ms']} ms")
        return ", ".join([*parts, f"{len(self.errors)} errors"])
