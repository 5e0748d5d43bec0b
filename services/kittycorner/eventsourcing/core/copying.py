"""A quicker `dataclasses.replace`, for states that are evolved at every move."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(value, /, **changes):  # noqa: ANN001, ANN003, ANN201
        """It skips `__init__`, so it suits only a dataclass with no slots, `__post_init__` or cached property."""
        copy = object.__new__(type(value))
        copy.__dict__.update(value.__dict__, **changes)
        return copy


__all__ = ["replace"]
