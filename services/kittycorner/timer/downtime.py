"""From the gateways' uptimes to the times when a child's move could not have been stored. Pure."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from kittycorner.domain.shared.uptime import SILENCE, Downtime, Span

TIME_TO_NOTICE = timedelta(minutes=2)
"""How long a silent gateway's children are waited for. Their browsers move to another long before that."""
TIME_TO_RECONNECT = timedelta(seconds=15)
"""The same, from when a new gateway has taken its place."""

_EVER = datetime.fromtimestamp(0, UTC)


@dataclass(frozen=True)
class Link:
    """The gateway through which a player's updates come."""

    player: str
    gateway: str
    since: datetime
    lost_since: datetime
    """When their previous gateway fell silent, or else the same as `since`."""


@dataclass(frozen=True)
class Uptimes:
    by_gateway: Mapping[str, Sequence[Span]]
    now: datetime

    @property
    def all_are_silent(self) -> bool:
        return all(map(self.is_silent, self.by_gateway))

    def is_silent(self, gateway: str) -> bool:
        return self.now - self.last_heard(gateway) >= SILENCE

    def last_heard(self, gateway: str) -> datetime:
        return max((span.until for span in self.by_gateway.get(gateway, ())), default=_EVER)

    def waited_for_until(self, gateway: str) -> datetime:
        silent_since = self.last_heard(gateway)
        starts = (min(span.since for span in spans) for spans in self.by_gateway.values())
        replaced_at = min((start for start in starts if start > silent_since), default=None)
        return replaced_at + TIME_TO_RECONNECT if replaced_at else silent_since + TIME_TO_NOTICE

    def for_everybody(self) -> list[Downtime]:
        """A time that we know nothing of counts too."""
        spans = (span for spans in self.by_gateway.values() for span in spans)
        return [self._downtime(gap) for gap in Span(since=_EVER, until=self.now).without(spans)]

    def through(self, link: Link) -> Iterator[Downtime]:
        if link.lost_since < link.since:
            yield Downtime(since=link.lost_since, until=link.since, player=link.player)
        linked = Span(since=link.since, until=min(self.now, self.waited_for_until(link.gateway)))
        yield from (self._downtime(gap, link.player) for gap in linked.without(self.by_gateway.get(link.gateway, ())))

    def _downtime(self, gap: Span, player: str | None = None) -> Downtime:
        return Downtime(since=gap.since, until=gap.until, player=player, is_over=gap.until < self.now)
