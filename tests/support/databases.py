"""New databases of both kinds. Migrating costs more than most tests, so each is a copy of one that was migrated."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from app.store.engines import parse_url
from app.store.migrating import migrate
from tests.support import postgres

DATABASE_KINDS = ("sqlite", "postgresql")


class Databases:
    def __init__(self, postgres_server, tmp_path_factory, keep_originals):
        self._postgres_server, self._folders, self._keep_originals = postgres_server, tmp_path_factory, keep_originals
        self._originals = {}

    @contextmanager
    def factory(self):
        """Gives a function that makes databases, which last as long as the block."""
        with ExitStack() as stack:
            yield lambda kind, empty=False: self._create(stack, kind, None if empty else self._original(kind))

    def _original(self, kind):
        if kind not in self._originals:
            url = self._create(self._keep_originals, kind, None)
            with ThreadPoolExecutor(1) as thread:  # The caller may have a running event loop.
                thread.submit(migrate, parse_url(url), None).result()
            self._originals[kind] = url
        return self._originals[kind]

    def _create(self, stack, kind, original):
        if kind not in DATABASE_KINDS:
            raise ValueError(f"{kind!r} is none of {DATABASE_KINDS}")
        if kind == "sqlite":
            file = self._folders.mktemp("sqlite") / "torchtable.db"
            if original:
                shutil.copyfile(parse_url(original).database, file)
            return f"sqlite:///{file}"
        url = postgres.create_database(self._postgres_server(), original)
        stack.callback(postgres.drop_database, self._postgres_server(), url)
        return url
