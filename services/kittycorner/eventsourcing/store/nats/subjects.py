"""Where things live in JetStream: streams, subjects and consumers.

kc.log.STREAM.KIND.ROOT.LOG     a log, stored
kc.live.KIND.ROOT.LOG           its entries again, republished once they are stored
kc.snapshot.ROOT.KIND.LOG.PART  its snapshot
kc.follow.SUBSCRIBER.KIND.N     deliveries to a subscriber from stream N
kc.probe                        a write that proves the store's health
kc.alive                        each copy says every second which services it answers
kc.all.SUBJECT                  broadcasts, each after its sender's prefix and a space
kc.ask.SERVICE.REQUEST          requests, to any copy
kc.copy.COPY.SERVICE.REQUEST    requests, to one copy
"""

import zlib
from dataclasses import dataclass
from functools import lru_cache

from nats.js.api import AckPolicy, ConsumerConfig, DiscardPolicy, RePublish, StorageType, StreamConfig

from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.eventsourcing.store.interface import MOST_UNACKNOWLEDGED

ANY_COPY = "kc.ask"
EVERY_COPY = "kc.all"
ALIVE = "kc.alive"
PROBE = "kc.probe"
SNAPSHOTS_STREAM = "KITTYCORNER_SNAPSHOTS"
VERSION_HEADER = "Kittycorner-Version"
PREVIOUS_HEADER = "Kittycorner-Previous"
# A killed copy holds its deliveries for this long. Short is safe, because a repeat only wakes the subscriber again.
ACKNOWLEDGE_SECONDS = 4


@dataclass(frozen=True)
class StreamLayout:
    streams: int
    replicas: int

    @property
    def description(self) -> str:
        return f"One of {self.streams} streams of Kittycorner's logs"

    def stream_of(self, root: str) -> int:
        return zlib.crc32(root.encode()) % self.streams

    def subject_of(self, log: LogId) -> str:
        return f"kc.log.{self.stream_of(log.root)}.{log.kind}.{log.root}.{log.id}"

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

    def probe_config(self) -> StreamConfig:
        return self._latest_only("KITTYCORNER_PROBE", PROBE)

    def snapshots_config(self) -> StreamConfig:
        return self._latest_only(SNAPSHOTS_STREAM, "kc.snapshot.>")

    def _latest_only(self, name: str, subject: str) -> StreamConfig:
        return StreamConfig(
            name=name, subjects=[subject], storage=StorageType.FILE, num_replicas=self.replicas, max_msgs_per_subject=1
        )


def stream_name(number: int) -> str:
    return f"KITTYCORNER_{number}"


def consumer_config(subscriber: str, kind: str, stream: int) -> ConsumerConfig:
    return ConsumerConfig(
        durable_name=f"{subscriber}-{kind}",
        filter_subject=f"kc.log.{stream}.{kind}.>",
        deliver_subject=delivery_subject(subscriber, kind, stream),
        deliver_group=subscriber,
        ack_policy=AckPolicy.EXPLICIT,
        ack_wait=ACKNOWLEDGE_SECONDS,
        max_ack_pending=MOST_UNACKNOWLEDGED,
    )


def delivery_subject(subscriber: str, kind: str, stream: int) -> str:
    return f"kc.follow.{subscriber}.{kind}.{stream}"


def live_subject(root: str | None) -> str:
    return f"kc.live.*.{root or '*'}.*"


def copy_prefix(copy: str) -> str:
    return f"kc.copy.{copy}"


@lru_cache(maxsize=4_096)
def log_of(subject: str) -> LogId:
    *_, kind, _root, log = subject.split(".")
    return LogId(kind, log)
