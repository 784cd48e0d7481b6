"""What a pack is allowed to say, but most likely does not mean."""

from collections.abc import Iterator
from itertools import islice

from app.kernel.game import Fault
from app.packs.checking import Verdict
from app.packs.faults import MAX_FAULTS
from app.packs.forms.blueprint import has_forms, labels_of


def doubts_about(verdict: Verdict) -> list[Fault]:
    """Of its own cards, with paths that start at the section. Faults come first, so a faulty pack has none."""
    if verdict.faults or not has_forms(verdict.base.game):
        return []
    return list(islice(_doubts(verdict), MAX_FAULTS))


def _doubts(verdict: Verdict) -> Iterator[Fault]:
    labels = labels_of(verdict.base.game)
    for section in labels.kinds:
        for id in verdict.own(section):
            for doubt in labels.doubts(verdict.content, section, id):
                yield Fault((section, id, *doubt.path), doubt.cause)
