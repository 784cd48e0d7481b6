"""Alembic's entry point. The server hands it a connection, inside a transaction, at every start."""

from alembic import context

from app.store.schema import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata, render_as_batch=True)
context.run_migrations()
