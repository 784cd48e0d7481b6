"""What an operator, or a test, can set about the service."""

from collections.abc import Callable
from dataclasses import dataclass

from app.kernel.words import ENGLISH, Language
from app.store.backups import BackupFolder


@dataclass(frozen=True)
class Tuning:
    bot_pace: float = 1.2
    """Seconds between a move and the bot's next."""
    away_after: float = 90
    """Seconds unseen after which a player counts as away."""
    lease: float = 60
    """Seconds after which a bot's turn that a process took and never finished is taken again."""
    heartbeat: float = 15
    """Seconds between a quiet stream's signs of life, and between looks at the database in case a hint was lost."""
    webhook_hosts: frozenset[str] = frozenset()
    """Where turn notices may go: `host` for HTTPS on its usual port, or a whole origin such as `http://host:8080`."""
    backups: BackupFolder | None = None
    """Where backups go daily and before a migration."""
    prune_after_days: float = 30
    """When a lobby that nobody visits is deleted. 0 keeps them all."""
    language: Callable[[str | None], Language] = lambda code: ENGLISH
    """The language of a turn notice, from the player's language code."""
    table_url: Callable[[str], str | None] = lambda table_id: None
    """The address that a turn notice links to. It holds no token."""
