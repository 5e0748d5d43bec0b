"""How long a turn may take."""

from typing import Literal

Allowance = Literal["usual", "extra", "double", "no_timer"]
