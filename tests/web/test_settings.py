import pytest
from pydantic import ValidationError

from app.web.settings import Settings, misspelt_settings


@pytest.fixture(autouse=True)
def _no_database_set(monkeypatch):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    monkeypatch.delenv("TORCHTABLE_DATABASE_URL", raising=False)


def test_the_unprefixed_database_url_counts_unless_the_prefixed_one_is_set(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgres://plain/db")
    monkeypatch.setenv("TORCHTABLE_DATABASE_URL", "")
    assert Settings().database == "postgres://plain/db"
    monkeypatch.setenv("TORCHTABLE_DATABASE_URL", "postgresql://ours/db")
    assert Settings().database == "postgresql://ours/db"


def test_without_a_url_the_database_lives_in_the_data_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("TORCHTABLE_DATA_DIR", str(tmp_path / "new" / "folder"))
    assert Settings().database == f"sqlite:///{tmp_path.resolve()}/new/folder/torchtable.db"
    assert (tmp_path / "new" / "folder").is_dir()


def test_a_base_url_loses_its_last_slash():
    assert Settings(base_url=" https://example.org/play/").base_url == "https://example.org/play"


@pytest.mark.parametrize("address", ["example.org", "/play", "ftp://example.org", "https://example.org/?a=1"])
def test_a_base_url_that_is_no_whole_address_is_refused_with_an_example(address):
    with pytest.raises(ValidationError, match=r"such as https://example\.org"):
        Settings(base_url=address)


def test_a_misspelt_setting_is_noticed_and_other_programs_variables_are_not():
    names = ("PASSWORD", "BASEURL", "BASE_URL", "WORKERS", "DOMAIN", "PUBLISH", "UPSTREAM", "TEST_POSTGRES_URL")
    assert misspelt_settings(["BASEURL", *(f"TORCHTABLE_{name}" for name in names)]) == {
        "TORCHTABLE_PASSWORD": "TORCHTABLE_OPENING_PASSWORD",
        "TORCHTABLE_BASEURL": "TORCHTABLE_BASE_URL",
    }
