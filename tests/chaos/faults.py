"""The things that go wrong, and the order in which a seed puts them."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from random import Random

import redis

from deploy.local.services import Service, launch_all, wait_for_all
from tests.chaos.network import Network
from tests.chaos.plan import Plan
from tests.rig.breaking import HostClock, disk_full_for, hanging, read_only
from tests.rig.deployed_nats import DeployedNats
from tests.rig.fleet import Fleet

BRIEF = 2
# Long enough to count as an outage, and for a dead copy's unacknowledged messages to go to another.
NOTICEABLE = 7


@dataclass(frozen=True)
class Fault:
    name: str
    strike: Callable[[], object]
    seconds: float
    play_goes_on: bool = False
    undo: Callable[[], object] = lambda: None


def lasting(name: str, state: Callable[[], AbstractContextManager], seconds: float, play_goes_on=False) -> Fault:
    """A fault that kills nothing, and so has to be undone."""
    held = ExitStack()
    return Fault(name, lambda: held.enter_context(state()), seconds, play_goes_on, held.close)


def faults_of(plan: Plan, fleet: Fleet, network: Network, clock: HostClock, rng: Random) -> list[Fault]:
    victims = [rng.choice(copies) for copies in fleet.copies.values()]
    faults = [
        Fault("kill every gateway", partial(kill, fleet.copies["gateway"]), plan.longer_than_a_turn),
        Fault("kill NATS", partial(kill, fleet.nats), plan.nats_outage),
        Fault("kill PostgreSQL", fleet.postgres.kill, NOTICEABLE if plan.thorough else BRIEF),
        Fault("kill Redis", fleet.redis.kill, BRIEF, play_goes_on=True),
        Fault("wipe Redis", partial(wipe, fleet.redis.url), 0, play_goes_on=True),
    ]
    if plan.thorough:
        faults += [Fault(f"kill {copy.name}", partial(kill, [copy]), BRIEF, play_goes_on=True) for copy in victims]
        others = {name: copies for name, copies in fleet.copies.items() if name != "gateway"}
        faults += [Fault(f"kill every {name}", partial(kill, copies), NOTICEABLE) for name, copies in others.items()]
        # The gateway's children have to reconnect, with nobody to give them the room's names.
        together = [*fleet.copies["lobby"], rng.choice(fleet.copies["gateway"])]
        faults.append(Fault("kill every lobby and one gateway", partial(kill, together), plan.longer_than_a_turn))
        faults += breakages(plan, fleet, network, clock, rng)
    else:
        faults.append(Fault("kill a copy of each service", partial(kill, victims), BRIEF, play_goes_on=True))
    if len(fleet.nats) > 1:
        faults += [
            Fault(f"kill the NATS node that leads {what}", strike, NOTICEABLE, play_goes_on=True)
            for what, strike in {
                "the cluster": lambda: cluster_leader(fleet.nats).kill(),
                "most streams": lambda: busiest_leader(fleet.nats).kill(),
            }.items()
        ]
    rng.shuffle(faults)
    return faults


def breakages(plan: Plan, fleet: Fleet, network: Network, clock: HostClock, rng: Random) -> list[Fault]:
    @contextmanager
    def a_hung_gateway():
        number = rng.randrange(len(network.gateways))
        with network.routing_round(number), hanging(fleet.copies["gateway"][number].process):
            yield

    @contextmanager
    def a_full_disk_under_nats():
        with ExitStack() as stack:
            for node in fleet.nats:
                stack.enter_context(disk_full_for(node.process))
            yield
        kill(fleet.nats)  # It takes no more writes until it is restarted.

    table = rng.choice(fleet.copies["table"])
    return [
        lasting("hang one gateway", a_hung_gateway, plan.longer_than_a_turn, play_goes_on=True),
        lasting(f"hang {table.name}", partial(hanging, table.process), plan.longer_than_a_turn, play_goes_on=True),
        lasting("fill NATS's disk", a_full_disk_under_nats, plan.longer_than_a_turn),
        lasting("make PostgreSQL read-only", partial(read_only, fleet.postgres.url), NOTICEABLE),
        lasting("put the clock a year on", partial(clock.wrong_by, "+1y"), NOTICEABLE, play_goes_on=True),
        lasting("put the clock an hour back", partial(clock.wrong_by, "-1h"), NOTICEABLE, play_goes_on=True),
    ]


def kill(victims: Sequence[Service | DeployedNats]):
    for victim in victims:
        victim.process.kill()


def mend(fleet: Fleet):
    """Starts what was killed. A service that only lost its server has to recover by itself."""
    fleet.start_servers()
    for node in fleet.nats:
        node.process.wait_until(lambda node=node: node.monitor("/healthz")["status"] == "ok")
    services = list(fleet.services.values())
    launch_all(services, fleet.env)
    wait_for_all(services)


def wipe(redis_url: str):
    with redis.Redis.from_url(redis_url) as client:
        client.flushall()


def cluster_leader(nodes: Sequence[DeployedNats]) -> DeployedNats:
    return _named(nodes, nodes[0].monitor("/jsz")["meta_cluster"]["leader"])


def busiest_leader(nodes: Sequence[DeployedNats]) -> DeployedNats:
    (account,) = nodes[0].monitor("/jsz?streams=true")["account_details"]
    leaders = Counter(stream["cluster"].get("leader") for stream in account["stream_detail"])
    return _named(nodes, leaders.most_common(1)[0][0])


def _named(nodes: Sequence[DeployedNats], name: str) -> DeployedNats:
    return next(node for node in nodes if node.process.name == name)
