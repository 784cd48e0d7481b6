"""`backup` and `restore`."""

from pathlib import Path

from app.cli.operating import failures_in_one_line
from app.store import backups, restoring
from app.store.backup_format import Manifest
from app.store.engines import describe, parse_url
from app.tables.restoring import make_a_fresh_start
from app.web.settings import Settings


def back_up(settings: Settings, file: Path) -> str:
    with failures_in_one_line():
        manifest = backups.back_up(parse_url(settings.database), file)
    return f"Wrote {file} ({_contents(manifest)}). It opens every table: keep it private."


def restore(settings: Settings, file: Path, *, overwrite: bool) -> str:
    with failures_in_one_line():
        url = parse_url(settings.database)
        restored = restoring.restore(url, file, settings.backups, make_a_fresh_start, overwrite=overwrite)
    manifest = restored.manifest
    report = (
        f"Restored the backup of {manifest.made_at:%Y-%m-%d %H:%M} UTC into {describe(url)} ({_contents(manifest)})."
    )
    return f"{report}\nWhat was there before is in {restored.replaced}" if restored.replaced else report


def _contents(manifest: Manifest) -> str:
    return ", ".join(f"{name}: {manifest.tables[name].rows}" for name in ("tables", "moves", "campaigns"))
