"""A little of `python -m tests.bench.fuzz_files`."""

import pytest

from tests.packs.fuzzing import fuzz
from tests.support.server import serve_in_thread


@pytest.fixture(scope="module")
def server(database_factory):
    with serve_in_thread(database_factory("sqlite"), toy=False, trial_games=0) as server:
        yield server


@pytest.mark.parametrize(("kind", "files"), [("packs", 15), ("tables", 15), ("campaigns", 10)])
def test_a_spoilt_file_is_refused_with_its_cause_or_else_works(server, kind, files):
    fates, failures = fuzz(server, kind, range(files))
    assert ([failure[:2] for failure in failures], fates.total()) == ([], files)
