"""Where things live in JetStream: streams, subjects and consumers.

kc.log.STREAM.KIND.ROOM.LOG   a log, stored
kc.live.KIND.ROOM.LOG         its entries again, republished once they are stored
kc.follow.FOLLOWER.KIND.N     deliveries to a follower from stream N
kc.ask.SERVICE.REQUEST        requests, to any copy
kc.copy.COPY.SERVICE.REQUEST  requests, to one copy
"""

import zlib
from dataclasses import dataclass
from functools import lru_cache
from typing import cast

from nats.js.api import AckPolicy, ConsumerConfig, DiscardPolicy, RePublish, StorageType, StreamConfig

from kittycorner.domain.shared.ids import KindName, LogId
from kittycorner.eventsourcing.store.interface import MOST_UNACKNOWLEDGED

ANY_COPY = "kc.ask"
VERSION_HEADER = "Kittycorner-Version"
PREVIOUS_HEADER = "Kittycorner-Previous"
# A killed copy holds its deliveries for this long. Short is safe, because a repeat only wakes the follower again.
ACKNOWLEDGE_SECONDS = 4


@dataclass(frozen=True)
class Layout:
    streams: int
    replicas: int

    @property
    def description(self) -> str:
        return f"One of {self.streams} streams of Kittycorner's logs"

    def stream_of(self, log: LogId) -> int:
        return zlib.crc32(log.room.encode()) % self.streams

    def subject_of(self, log: LogId) -> str:
        return f"kc.log.{self.stream_of(log)}.{log.kind}.{log.room}.{log.id}"

    def stream_config(self, number: int) -> StreamConfig:
        # No age or size limit: either would cut the beginning off a log.
        return StreamConfig(
            name=stream_name(number),
            description=self.description,
            subjects=[f"kc.log.{number}.>"],
            storage=StorageType.FILE,
            num_replicas=self.replicas,
            discard=DiscardPolicy.NEW,
            # A plain subscriber to a log's subject would also hear the appends that were refused.
            republish=RePublish(src=f"kc.log.{number}.>", dest="kc.live.>"),
        )


def stream_name(number: int) -> str:
    return f"KITTYCORNER_{number}"


def consumer_config(follower: str, kind: KindName, stream: int) -> ConsumerConfig:
    return ConsumerConfig(
        durable_name=f"{follower}-{kind}",
        filter_subject=f"kc.log.{stream}.{kind}.>",
        deliver_subject=delivery_subject(follower, kind, stream),
        deliver_group=follower,
        ack_policy=AckPolicy.EXPLICIT,
        ack_wait=ACKNOWLEDGE_SECONDS,
        max_ack_pending=MOST_UNACKNOWLEDGED,
    )


def delivery_subject(follower: str, kind: KindName, stream: int) -> str:
    return f"kc.follow.{follower}.{kind}.{stream}"


def live_subject(room: str | None) -> str:
    return f"kc.live.*.{room or '*'}.*"


def copy_prefix(copy: str) -> str:
    return f"kc.copy.{copy}"


@lru_cache(maxsize=4_096)
def log_of(subject: str) -> LogId:
    *_, kind, _room, log = subject.split(".")
    return LogId(cast(KindName, kind), log)
