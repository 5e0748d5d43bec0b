"""Every socket is an open file, and a shell allows as few as 256."""

import sys
from contextlib import suppress


def raise_open_file_limit(wanted: int) -> bool:
    """Goes as far as the system lets us, and says whether that is far enough."""
    if sys.platform == "win32":
        return True
    import resource

    def is_enough(limit: int) -> bool:
        return limit == resource.RLIM_INFINITY or limit >= wanted

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if not is_enough(allowed):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if is_enough(most) else most, most))
    return is_enough(resource.getrlimit(resource.RLIMIT_NOFILE)[0])
