"""A move's time and the services' memory with 4,000 children playing: `python -m tests.benchmarks.crowd`."""

from kittycorner.tools.load.games import SEATS
from tests.benchmarks.measuring import measure_play
from tests.benchmarks.sites import Embedded, NatsProgram, Seconds, Tables, new_site, run_benchmark

PAUSE_SECONDS = 10


def main(
    nats: NatsProgram = None,
    embedded: Embedded = False,
    tables: Tables = 1_000,
    seconds: Seconds = 900,
    sockets: bool = True,
):
    """Games take up to 840 seconds. After fewer, the teachers end them."""
    children = tables * SEATS
    # They stand for several schools but share one address, whose limit would only make the seating slow.
    with new_site(nats, embedded, joins_per_minute=children) as site:
        measured = measure_play(site, tables, PAUSE_SECONDS, seconds, sockets=sockets)
        print(f"{children} children, each table moving every {PAUSE_SECONDS} s: {measured}")


if __name__ == "__main__":
    run_benchmark(main)
