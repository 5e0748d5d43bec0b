import subprocess
import sys
from pathlib import Path

ENGINE = Path(__file__).parents[2] / "engine"


def test_the_rules_and_the_quick_player_need_only_the_standard_library():
    program = "import kittycorner_engine, kittycorner_engine.search.greedy; print(len(kittycorner_engine.VARIANTS) > 0)"
    # -S leaves out every installed package.
    run = subprocess.run([sys.executable, "-S", "-c", program], cwd=ENGINE, capture_output=True, text=True, check=False)
    assert (run.stderr, run.stdout) == ("", "True\n")
