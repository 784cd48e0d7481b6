"""The connections that moves use on PostgreSQL."""

import pytest
from sqlalchemy import func, select

from app.store import express


@pytest.mark.anyio
async def test_a_connection_is_used_again_unless_it_has_long_been_silent(new_database, monkeypatch):
    driver, whoami = express.Express(new_database("postgresql")), select(func.pg_backend_pid())
    try:
        first, again = [(await driver.first(whoami, {}))[0] for _ in range(2)]
        monkeypatch.setattr(express, "IDLE_SECONDS", 0)
        assert first == again != (await driver.first(whoami, {}))[0]
    finally:
        driver.close()
