"""A quicker `dataclasses.replace`, for states that are evolved at every event."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(value, /, **changes):  # noqa: ANN001, ANN003, ANN201
        """It skips `__init__`, so it suits only a dataclass with no slots or `__post_init__`."""
        copy = object.__new__(type(value))
        copy.__dict__.update(value.__dict__, **changes)
        if len(copy.__dict__) > len(value.__dataclass_fields__):
            # What a cached property has worked out was true only of the original.
            for name in value.__dict__.keys() - value.__dataclass_fields__.keys():
                del copy.__dict__[name]
        return copy


__all__ = ["replace"]
