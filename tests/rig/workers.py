"""A site's computer workers, from Linux's /proc."""

import os
from contextlib import suppress
from pathlib import Path


def workers_of(site) -> list[int]:
    parents = {os.getpid()} if site.kind == "in_process" else {each.process.pid for each in site.services.values()}
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # It has just ended.
            is_ours = int(status_of(int(folder.name))["PPid"]) in parents
            if is_ours and b"kittycorner.computer.worker" in (folder / "cmdline").read_bytes():
                found.append(int(folder.name))
    return found


def status_of(pid: int) -> dict[str, str]:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return {name: value.strip() for name, _, value in (line.partition(":") for line in lines)}
