"""What an operator can set, as TORCHTABLE_* variables."""

from collections.abc import Iterable
from difflib import get_close_matches
from ipaddress import ip_network
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import AliasChoices, Field, IPvAnyAddress, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict
from sqlalchemy import URL

from app.shelf.trial import GAMES_A_SCENARIO
from app.store.backups import BackupFolder
from app.tables.tuning import Tuning

_PREFIX = "TORCHTABLE_"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=_PREFIX, env_ignore_empty=True, populate_by_name=True)

    database_url: str | None = Field(
        default=None, validation_alias=AliasChoices("TORCHTABLE_DATABASE_URL", "DATABASE_URL")
    )
    data_dir: Path = Field(default_factory=lambda: user_data_path("torchtable", appauthor=False))
    base_url: str | None = None
    rate_limits: Literal["on", "off"] = "on"
    host: str = "127.0.0.1"
    port: int = 8000
    lan_address: Literal["auto", "off"] | IPvAnyAddress = "auto"
    """The address that invites offer to the same network. A container cannot find it out."""
    bot_pace: float = Field(default=Tuning.bot_pace, ge=0, le=60)
    away_after: float = Field(default=Tuning.away_after, gt=0)
    webhook_hosts: str = ""
    """Separated by commas."""
    trusted_proxies: str = "127.0.0.1,::1"
    """Addresses and networks, separated by commas, whose X-Forwarded headers count. Or `*`, or `none`."""
    opening_password: SecretStr | None = None
    metrics_token: SecretStr | None = None
    backups_kept: int = Field(default=7, ge=0, le=1000)
    prune_after_days: float = Field(default=Tuning.prune_after_days, ge=0, le=100_000)
    packs_dir: Path | None = None
    trial_games: int = Field(default=GAMES_A_SCENARIO, ge=0, le=1000)
    log_format: Literal["text", "json"] = "text"
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @field_validator("log_format", "log_level", "rate_limits", mode="before")
    @classmethod
    def _in_any_case(cls, value: object) -> object:
        return value.strip().lower() if isinstance(value, str) else value

    @field_validator("opening_password", "metrics_token")
    @classmethod
    def _without_stray_space(cls, value: SecretStr | None) -> SecretStr | None:
        """A header cannot carry it, and a file with Windows line ends adds it."""
        if value is not None and not (value := SecretStr(value.get_secret_value().strip())):
            raise ValueError("must not be blank")
        return value

    @field_validator("trusted_proxies")
    @classmethod
    def _networks(cls, value: str) -> str:
        names = value.replace(",", " ").split()
        if names in (["*"], ["none"]):
            return names[0]
        return ",".join(str(ip_network(name, strict=False)) for name in names)

    @field_validator("base_url")
    @classmethod
    def _whole_address(cls, value: str | None) -> str | None:
        if value is None:
            return None
        parts = urlsplit(value.strip())
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
            raise ValueError("must be a whole address, such as https://example.org or https://example.org/play")
        return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}"

    @property
    def data_folder(self) -> Path:
        return self.data_dir.expanduser().resolve()

    @property
    def backups(self) -> BackupFolder:
        return BackupFolder(self.data_folder / "backups", self.backups_kept)

    @property
    def database(self) -> str:
        """The database's URL. For the embedded one, this also makes its folder."""
        if self.database_url:
            return self.database_url
        self.data_folder.mkdir(0o700, parents=True, exist_ok=True)
        return URL.create("sqlite", database=str(self.data_folder / "torchtable.db")).render_as_string()


def misspelt_settings(variables: Iterable[str]) -> dict[str, str]:
    """With what each probably means. Those that are like no setting belong to others, such as the compose file."""
    known = [*map(str.upper, Settings.model_fields), "WORKERS"]
    given = {name.upper().removeprefix(_PREFIX) for name in variables if name.upper().startswith(_PREFIX)}
    return {
        _PREFIX + name: _PREFIX + meant
        for name in sorted(given.difference(known))
        for meant in get_close_matches(name, known, 1, 0.66)
    }
