"""`python -m tests.bench.fuzz`: a long Schemathesis run over the API, on PostgreSQL."""

import argparse
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.hosting.fuzzing import fuzz
from tests.support import postgres


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--examples", type=int, default=50, help="for each operation, besides the boundary values")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with postgres.own_cluster() as url, tempfile.TemporaryDirectory() as folder:
        ended, operations, replies = fuzz(url, Path(folder), phases="coverage,fuzzing", **vars(arguments))
    print(ended.stdout, ended.stderr)
    statuses = Counter()
    for (_, _, status), count in replies.items():
        statuses[status] += count
    print(f"operations {len(operations)}, replies {statuses.total()}, by status {dict(sorted(statuses.items()))}")
    sys.exit(ended.returncode or max(statuses) >= 500)


if __name__ == "__main__":
    main()
