"""How large a campaign may grow. Five quests take about a dozen entries and 10 kB."""

from app.packs.documents import Limits

NAME_LENGTH = 80
NOTES_LENGTH = 4000
HEROES = 12
LIST_LENGTH = 100
"""Of gear, pool cards, earlier quests or supply actions in one entry."""
CHANGES = 300
MATCHES = 500
ENTRIES = 500
JOURNAL_BYTES = 2**20
"""With every revision."""

HEADROOM = 2
"""A table's result is recorded even in a full journal, so an import may be this many times as large."""
FILE = Limits(max_bytes=16 * 2**20, max_depth=40, max_values=500_000)
