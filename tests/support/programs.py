"""Run by scripts/test: prints the Debian packages of the programs that are missing, and fails with advice."""

import os
import sys

from tests.support import chromium, postgres


def missing_programs():
    finders = {"chromium": chromium.find_chromium}
    if not os.environ.get(postgres.SETTING):
        finders["postgresql"] = postgres.find_binaries
    for package, find in finders.items():
        try:
            find()
        except RuntimeError as advice:
            yield package, str(advice)


if __name__ == "__main__":
    missing = dict(missing_programs())
    print(*missing)
    sys.exit("\n".join(missing.values()) or None)
