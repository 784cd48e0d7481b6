"""Torchtable's speed beside boardgame.io's, as Markdown: `python -m tests.bench.speed --help`. It needs Linux."""

import argparse
import gc
import os
import platform
import resource
import time
import traceback
from pathlib import Path

import uvloop

from tests.bench.speed import against_peer, growth, home
from tests.bench.speed.rig import rig

ROWS = {
    "throughput": against_peer.throughput,
    "latency": against_peer.latency,
    "other-games": against_peer.other_games,
    "crowd": growth.crowd,
    "long-game": growth.long_game,
    "many-stored": growth.many_stored,
    "home": home.home,
}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.speed", description=__doc__)
    parser.add_argument("--row", action="append", choices=ROWS, help="only this one; may be repeated")
    parser.add_argument("--scale", type=float, default=1, help="below 1 for a shorter, rougher run")
    parser.add_argument("--peer-folder", type=Path, help="install boardgame.io here and keep it for the next run")
    arguments = parser.parse_args()
    if not 0 < arguments.scale <= 1:
        parser.error("--scale must be above 0 and at most 1")

    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    gc.disable()  # The load generator's pauses would count as the servers'.
    began, load = time.monotonic(), os.getloadavg()[0]
    failed = []
    print("| | Measured | Target | |\n| --- | --- | --- | --- |")
    with rig(arguments.scale, arguments.peer_folder) as standing:
        for row in arguments.row or ROWS:
            try:
                print(*uvloop.run(ROWS[row](standing)), sep="\n", flush=True)
            except Exception:
                traceback.print_exc()
                failed.append(row)
            gc.collect()
    machine = f"{len(os.sched_getaffinity(0))} cores, Python {platform.python_version()}"
    print(f"\n{machine}, load average {load:.1f} at the start, {time.monotonic() - began:.0f} s.")
    if failed:
        raise SystemExit(f"These rows ended in an error: {', '.join(failed)}.")


if __name__ == "__main__":
    main()
