import pytest

from tests.hosting.fuzzing import fuzz


@pytest.mark.timeout(480)  # Three processes take turns, which is slow on a busy machine.
def test_schemathesis_finds_no_server_error_and_no_reply_that_departs_from_openapi(new_database, tmp_path):
    # PostgreSQL, because it refuses text and numbers that SQLite would take.
    ended, operations, replies = fuzz(new_database("postgresql"), tmp_path, examples=2, seed=1, phases="fuzzing")
    assert ended.returncode == 0, ended.stdout + ended.stderr
    assert [reply for reply in replies if reply[2] >= 500] == []
    assert operations - {(method, route) for method, route, _ in replies} == set()
    succeeded = {route for _, route, status in replies if status < 300}
    assert {"/api/v1/tables/{id}/players", "/api/v1/campaigns/{id}/suggestions"} <= succeeded
