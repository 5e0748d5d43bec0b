"""Finds the games and files that Pentobi made, which are kept outside the repository."""

import os
from pathlib import Path

import pytest

from kittycorner_engine import VARIANTS

PENTOBI_VARIANTS = [variant.id for variant in VARIANTS.values() if variant.flat and not variant.absent_colours]


def reference_folder():
    folder = os.environ.get("KITTYCORNER_REFERENCE_DIR")
    if not folder:
        pytest.skip("set KITTYCORNER_REFERENCE_DIR to the folder of Pentobi's reference games and opening books")
    return Path(folder)
