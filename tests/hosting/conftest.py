import pytest
from typer.testing import CliRunner

from app.cli.main import cli


@pytest.fixture
def torchtable(tmp_path):
    """`torchtable(database_url, "backup", file)` runs that command, with a data folder of the test's own."""

    def run(database_url, *arguments, input=None, **settings):
        settings = {"database_url": database_url, "data_dir": tmp_path / "data", **settings}
        environment = {f"TORCHTABLE_{name.upper()}": str(value) for name, value in settings.items()}
        return CliRunner().invoke(cli, list(map(str, arguments)), input, environment, catch_exceptions=False)

    return run
