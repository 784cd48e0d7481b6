"""The database's tables. A change here needs a migration; a test compares the two."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
    }
)


def part_of(owner: str) -> ForeignKey:
    return ForeignKey(f"{owner}.id", ondelete="CASCADE")


# Times are seconds since 1970, which both databases compare alike. JSON is kept as text.

server_keys = Table(
    "server_keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", LargeBinary, nullable=False),
)

contents = Table(
    "contents",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("packed", LargeBinary, nullable=False),
)

groups = Table(
    "groups",
    metadata,
    Column("id", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("open", Boolean, nullable=False),
    Column("link_serial", Integer, nullable=False),
    Column("created_at", Double, nullable=False),
)

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("group_id", Text, part_of("groups"), nullable=False, index=True),
    Column("place", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("host", Boolean, nullable=False),
    Column("link_serial", Integer, nullable=False),
    Column("here", Boolean, nullable=False, index=True),
    Column("declared_away", Boolean, nullable=False),
    Column("seen_at", Double, nullable=False),
    Column("language", Text),
    Column("webhook", Text),
)

# What a link's token or a browser's cookie opens, by its hash.
passes = Table(
    "passes",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("group_id", Text, part_of("groups"), primary_key=True, index=True),
    Column("rank", Text, nullable=False),
    Column("player_id", Text, part_of("players"), index=True),
)

knocks = Table(
    "knocks",
    metadata,
    Column("id", Text, primary_key=True),
    Column("group_id", Text, part_of("groups"), nullable=False, index=True),
    Column("browser_hash", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("agreed", Text, nullable=False),  # The ids of the players who have said yes.
    Column("at", Double, nullable=False),
)

messages = Table(
    "messages",
    metadata,
    Column("group_id", Text, part_of("groups"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("player_id", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("at", Double, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("group_id", Text, part_of("groups"), nullable=False, index=True),
    Column("place", Integer, nullable=False),
    Column("game", Text, nullable=False),
    Column("content_hash", Text, ForeignKey("contents.hash"), nullable=False, index=True),
    Column("pack_name", Text),
    Column("given_seed", LargeBinary),
    Column("imported", Boolean, nullable=False),
    Column("managed", Boolean, nullable=False),
    Column("status", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("revision", BigInteger, nullable=False),
    Column("setup", Text, nullable=False),
    Column("seats", Text, nullable=False),
    Column("head", Text, nullable=False),
    Column("aids", Boolean, nullable=False),
    Column("revealed", Boolean, nullable=False),
    Column("vote", Text),
    Column("pointer", Text),
    Column("paused", Boolean, nullable=False),
    Column("bot_due", Double, index=True),
    Column("bot_attempts", Integer, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("updated_at", Double, nullable=False),
)

# Rows are only ever added, and only `taken_back` changes afterwards.
moves = Table(
    "moves",
    metadata,
    Column("table_id", Text, part_of("tables"), primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("kind", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("seat", Integer),
    Column("player_id", Text),
    Column("decision_id", Text),
    Column("answer", Text),
    Column("events", LargeBinary, nullable=False),
    Column("remarks", Text),
    Column("revealing", Boolean, nullable=False),
    Column("opens_turn", Boolean, nullable=False),
    Column("back_to", Integer),
    Column("taken_back", Boolean, nullable=False),
    Column("state", LargeBinary, nullable=False),
)

# What a side says to itself. It is no part of an export.
side_messages = Table(
    "side_messages",
    metadata,
    Column("table_id", Text, part_of("tables"), primary_key=True),
    Column("side", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("player_id", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("at", Double, nullable=False),
)

# Turn notices that have not been sent yet.
summonses = Table(
    "summonses",
    metadata,
    Column("table_id", Text, part_of("tables"), primary_key=True),
    Column("player_id", Text, part_of("players"), primary_key=True, index=True),
)

# A campaign has its group's id. `version` rises with every change to it or its journal.
campaigns = Table(
    "campaigns",
    metadata,
    Column("id", Text, part_of("groups"), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("details", Text, nullable=False),
    Column("outing", Text),
    Column("content_hash", Text, ForeignKey("contents.hash"), index=True),  # Null for the built-in pack.
    Column("updated_at", Double, nullable=False),
)

# Rows are only ever added: a correction is a further revision of its entry.
journal = Table(
    "journal",
    metadata,
    Column("campaign_id", Text, part_of("campaigns"), primary_key=True),
    Column("entry", Integer, primary_key=True, autoincrement=False),
    Column("revision", Integer, primary_key=True, autoincrement=False),
    Column("table_id", Text, unique=True),
    Column("written", Text, nullable=False),
)

# One person's packs.
shelves = Table(
    "shelves",
    metadata,
    Column("id", Text, primary_key=True),
    Column("link_serial", Integer, nullable=False),
    Column("seen_at", Double, nullable=False),
)

# The shelf that a link's token or a browser's cookie opens, by its hash.
shelf_keys = Table(
    "shelf_keys",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("shelf_id", Text, part_of("shelves"), nullable=False, index=True),
)

# `source` is the file, and `earlier` the one that an upload replaced. `name`, `game` and `sound` are for lists.
packs = Table(
    "packs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("shelf_id", Text, part_of("shelves"), nullable=False, index=True),
    Column("version", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("sound", Boolean, nullable=False),
    Column("source", LargeBinary, nullable=False),
    Column("earlier", LargeBinary),
    Column("trial", Text),
    Column("trial_due", Double, index=True),
    Column("updated_at", Double, nullable=False),
)

# Decks, rosters and gangs. They belong to a browser, by the hash of its cookie, and to no group.
lists = Table(
    "lists",
    metadata,
    Column("id", Text, primary_key=True),
    Column("owner_hash", Text, nullable=False, index=True),
    Column("game", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("written", Text, nullable=False),
    Column("updated_at", Double, nullable=False),
    Column("seen_at", Double, nullable=False),
)
