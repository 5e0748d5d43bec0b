"""Our SQL on PostgreSQL as districts run it: behind PgBouncer, and with a limit on open transactions."""

import time
from urllib.parse import urlsplit

import httpx
import pytest
from sqlalchemy import text

from deploy.local.ports import LOOPBACK, free_port
from deploy.local.probes import postgres_answers
from deploy.local.programs import Program, is_root
from kittycorner.eventsourcing.errors import Outage
from kittycorner.runtime.database import Database
from tests.deploy.stand_ins import StandIns
from tests.rig.installed import expect
from tests.rig.one_move import play_one_move
from tests.rig.site import embedded_site

PGBOUNCER = Program("pgbouncer", package="pgbouncer")


@pytest.fixture
def pooled_url(fresh_postgres_url, tmp_path):
    """Every client's transactions share one connection to the server."""
    server, port = urlsplit(fresh_postgres_url), free_port()
    login = f"user={server.username} password={server.password}"
    (tmp_path / "pgbouncer.ini").write_text(
        f"[databases]\ngames = host={server.hostname} port={server.port} dbname={server.path[1:]} {login}\n"
        f"[pgbouncer]\nlisten_addr = {LOOPBACK}\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
        "pool_mode = transaction\ndefault_pool_size = 1\n"
    )
    url = f"postgresql://kittycorner@{LOOPBACK}:{port}/games"
    command = [expect(PGBOUNCER), *(["--user", "nobody"] if is_root() else []), "pgbouncer.ini"]
    with StandIns(tmp_path) as stand_ins:
        stand_ins.launch("pgbouncer", command, {}).wait_until(lambda: postgres_answers(url))
        yield url


async def test_two_copies_can_repeat_a_query_through_pgbouncer(pooled_url):
    query = text("SELECT CAST(:number AS integer)")
    copies = [Database(pooled_url), Database(pooled_url)]
    for copy in copies:
        for number in range(20):  # psycopg would prepare it at the sixth.
            answer = await copy.run(lambda session, number=number: session.scalar(query, {"number": number}))
            assert answer == number
    for copy in copies:
        await copy.close()


def test_a_site_is_set_up_and_played_through_pgbouncer(pooled_url, tmp_path):
    with embedded_site(tmp_path, database_url=pooled_url) as site:
        with httpx.Client(base_url=site.url, timeout=30, trust_env=False) as client:
            play_one_move(client)
        assert "Traceback" not in site.output()


async def test_a_transaction_that_the_server_ended_is_an_outage_and_the_next_one_works(fresh_postgres_url):
    def hang(session):
        session.execute(text("SET LOCAL idle_in_transaction_session_timeout = 10"))
        time.sleep(0.5)
        session.execute(text("SELECT 1"))

    database = Database(fresh_postgres_url)
    with pytest.raises(Outage):
        await database.run(hang)
    assert await database.run(lambda session: session.scalar(text("SELECT 1"))) == 1
    await database.close()
