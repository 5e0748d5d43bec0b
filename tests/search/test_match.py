import json
import shlex
import subprocess
import sys
from random import Random

import pytest

from kittycorner.runtime.failure import Failure
from kittycorner.tools.match.command import run_match
from kittycorner.tools.match.report import confidence_interval, is_significant
from kittycorner_engine.sgf import read_games

KITTYCORNER = [sys.executable, "-m", "kittycorner"]
ONE_MOVE = shlex.join([*KITTYCORNER, "gtp"])


def script(source):
    return shlex.join([sys.executable, "-c", source])


def always_plays(move):
    return script(f"import sys\nfor line in sys.stdin: print('=', {move!r} * ('genmove' in line), '\\n', flush=True)")


def test_a_match_swaps_sides_saves_its_games_and_reports_them(tmp_path):
    strong = f"{ONE_MOVE} --level 6"
    command = [*KITTYCORNER, "match", strong, ONE_MOVE, "--games", "2", "--seed", "1", "--out", tmp_path, "--json"]

    report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)

    first, second = (read_games(file.read_bytes())[0] for file in sorted(tmp_path.iterdir()))
    assert (first.names, second.names) == ({0: strong, 1: ONE_MOVE}, {0: ONE_MOVE, 1: strong})
    ends = first.main_line()[-1], second.main_line()[-1]
    assert all(end.finished for end in ends)
    leads = ends[0].points(1) - ends[0].points(2), ends[1].points(2) - ends[1].points(1)
    assert (report["wins"], report["score"], report["mean_lead"]) == (2, 1, sum(leads) / 2)
    assert all(time["longest"] >= time["mean"] > 0 for time in report["cpu_seconds"])


def test_a_second_match_keeps_the_games_of_the_first(tmp_path, capsys):
    (tmp_path / "classic_three_colours-0001.blksgf").write_text("kept")

    run_match((ONE_MOVE, ONE_MOVE), "classic_three_colours", 1, None, tmp_path, 60, as_json=False)

    assert (tmp_path / "classic_three_colours-0001.blksgf").read_text() == "kept"
    assert (tmp_path / "classic_three_colours-0002.blksgf").exists()
    assert "95% interval" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("engine", "timeout", "message"),
    [
        ("", 60, "cannot be started"),
        ("./no-such-engine", 60, "cannot be started"),
        (script("pass"), 60, "stopped before it answered"),
        (script("print('hello')"), 60, "does not speak"),
        (script("print('? no\\n')"), 60, "refused 'set_game Blokus Duo': no"),
        (script("input(); input()"), 0.1, "did not answer"),
        (always_plays("a1"), 60, "illegal: a first piece has to cover its start"),
        (always_plays("resign"), 60, "played to the end"),
    ],
)
def test_a_faulty_engine_ends_the_match_with_the_reason(tmp_path, engine, timeout, message):
    with pytest.raises(Failure, match=f"The first engine.*{message}"):
        run_match((engine, always_plays("j5")), "duo", 1, None, tmp_path, timeout, as_json=False)


def test_the_interval_is_wilsons():
    assert confidence_interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert confidence_interval(1.0, 20) == pytest.approx((0.8389, 1.0), abs=1e-4)


def test_equal_engines_seldom_look_different_however_often_the_score_is_looked_at():
    rng = Random(0)
    matches = [[float(rng.random() < (0.7, 0.3)[game % 2]) for game in range(60)] for _ in range(100)]
    assert sum(any(is_significant(scores[:games]) for games in range(2, 61, 2)) for scores in matches) <= 5
    assert (is_significant([1] * 6), is_significant([1] * 10), is_significant([0] * 10)) == (False, True, True)


@pytest.mark.slow
def test_a_match_can_stop_once_its_result_is_significant(tmp_path, capsys):
    engines = f"{ONE_MOVE} --level 6 --seconds 600", ONE_MOVE

    run_match(engines, "duo", 100, 1, tmp_path, 60, as_json=True, until_significant=True)

    report = json.loads(capsys.readouterr().out)
    assert (report["games"], report["significant"]) == (8, True)
