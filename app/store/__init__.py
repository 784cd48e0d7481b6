"""The database: schema, queries and change notifications."""
