"""The examples in docs/architecture.md are real."""

import re
from pathlib import Path

from kittycorner.domain.table.log import TABLE_LOG

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")


def test_its_commit_parses_with_nothing_left_over():
    (example,) = re.findall(r"```json\n(.*?)```", PAGE, re.DOTALL)
    assert TABLE_LOG.parse(example.encode()).model_dump_json() == re.sub(r"\s", "", example)


def test_every_path_that_it_names_exists():
    paths = [path for path in re.findall(r"`([\w.]+/[\w./]*)`", PAGE) if "NAME" not in path]
    tops = (ROOT, ROOT / "services/kittycorner", ROOT / "web/src", *(ROOT / "services/kittycorner").glob("*/"))
    assert len(paths) > 20
    assert [path for path in paths if not any((top / path).exists() for top in tops)] == []
