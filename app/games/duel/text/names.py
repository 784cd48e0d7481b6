"""What things on the table are called: in words, and as the subjects that options and log lines point at."""

from app.kernel.words import Words, join

from ..content.cards import Pack
from ..state import Named


def name_of(pack: Pack, named: Named) -> Words:
    name = pack.name(named.card)
    return name if named.copy == 1 else join((name, str(named.copy)), " ")


def subject_of(id: int) -> str:
    """Pieces, resources and links share one series of ids."""
    return f"card-{id}"


def hand_subject(card: str) -> str:
    """Copies in a hand are all alike, so they share it."""
    return f"hand-{card}"


def resources_subject(seat: int) -> str:
    return f"resources-{seat}"


def deck_subject(seat: int) -> str:
    return f"deck-{seat}"


def discard_subject(seat: int) -> str:
    return f"discard-{seat}"
