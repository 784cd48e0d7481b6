"""`python -m tests.bench.fuzz_files`: hands a server many spoilt packs, tables and campaigns."""

import argparse
import logging
import sys
import tempfile
from pathlib import Path

from tests.packs.fuzzing import fuzz
from tests.support.server import serve_in_thread

KINDS = ("packs", "tables", "campaigns")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kind", choices=KINDS, action="append", help="all three by default")
    parser.add_argument("--files", type=int, default=1000, help="of each kind")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--save-to", type=Path, default=Path(), help="the folder for files that go wrong")
    arguments = parser.parse_args()
    logging.basicConfig(level=logging.ERROR)
    seeds, failed = range(arguments.first_seed, arguments.first_seed + arguments.files), False
    with (
        tempfile.TemporaryDirectory() as folder,
        serve_in_thread(f"sqlite:///{folder}/fuzz.db", toy=False, trial_games=0) as server,
    ):
        for kind in arguments.kind or KINDS:
            fates, failures = fuzz(server, kind, seeds)
            print(f"{kind}: {dict(fates)}, and {len(failures)} went wrong")
            for seed, cause, file in failures:
                (path := arguments.save_to / f"{kind}-{seed}.txt").write_bytes(file)
                print(f"  {path}: {cause}")
                failed = True
    sys.exit(failed)


if __name__ == "__main__":
    main()
