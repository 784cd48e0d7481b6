"""`python -m tests.bench.kills`: kill -9 a server at random moments while quests are played, on both databases."""

import argparse
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.hosting.killing import harm_in, kill_under_load
from tests.hosting.servers import ForkedServer
from tests.support import postgres


def run(kind, kills, players, seed):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        url = f"sqlite:///{folder / 'torchtable.db'}"
        if kind == "postgresql":
            cluster = stack.enter_context(postgres.server(durable=True))
            url = postgres.create_database(cluster)
            stack.callback(postgres.drop_database, cluster, url)
        server = stack.enter_context(ForkedServer(url, data_dir=folder, log_level="warning"))
        return kill_under_load(server, kills, players=players, seed=seed, game="quest", seats=2)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50, help="on each database")
    parser.add_argument("--players", type=int, default=4, help="each at a table of their own")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--databases", nargs="+", choices=("sqlite", "postgresql"), default=("sqlite", "postgresql"))
    arguments, harm = parser.parse_args(), 0
    for kind in arguments.databases:
        counts = run(kind, arguments.kills, arguments.players, arguments.seed)
        print(f"{kind}: kills {arguments.kills}, {', '.join(f'{name} {n}' for name, n in counts.items())}", flush=True)
        harm += harm_in(counts)
    sys.exit(1 if harm else 0)


if __name__ == "__main__":
    main()
