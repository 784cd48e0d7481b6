"""Run by scripts/test: prints the Debian packages of the programs that are missing, and fails with advice."""

import sys

from tests.support import chromium, nginx, postgres


def missing_programs():
    # PostgreSQL also when a server is named, since one test stops and starts a cluster of its own.
    finders = {
        "chromium-headless-shell": chromium.find_chromium,
        "nginx": nginx.find_nginx,
        "postgresql": postgres.find_binaries,
    }
    for package, find in finders.items():
        try:
            find()
        except RuntimeError as advice:
            yield package, str(advice)


if __name__ == "__main__":
    missing = dict(missing_programs())
    print(*missing)
    sys.exit("\n".join(missing.values()) or None)
