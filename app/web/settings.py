"""What an operator can set, as TORCHTABLE_* variables."""

from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import AliasChoices, Field, IPvAnyAddress, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from app.tables.tuning import Tuning


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="TORCHTABLE_", env_ignore_empty=True, populate_by_name=True)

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
    def database(self) -> str:
        """The database's URL. For the embedded one, this also makes its folder."""
        if self.database_url:
            return self.database_url
        folder = self.data_dir.expanduser().resolve()
        folder.mkdir(parents=True, exist_ok=True)
        return f"sqlite:///{folder / 'torchtable.db'}"
