"""A pack as the API shows it."""

from collections.abc import Sequence

from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from app.kernel.words import Language, join, render
from app.packs.faults import PackFault
from app.shelf.pack import Label, Pack
from app.shelf.trial import Mishap, Trial, TrialState
from app.web.api import problem_shapes, shapes
from app.web.api.documents import game_document


class PackLabel(TypedDict):
    id: str
    version: int
    name: str
    game: str
    sound: bool
    editable: bool


class TrialTrouble(TypedDict):
    kind: Mishap
    cause: str
    games: int


class TrialTally(TypedDict):
    """`games` are those that the best bot finished, and `won` those that the first seat won."""

    scenario: str
    games: int
    won: int
    troubles: list[TrialTrouble]


class TrialDocument(TypedDict):
    state: TrialState
    planned: int
    played: int
    tallies: list[TrialTally]


class PackDocument(PackLabel):
    faults: list[problem_shapes.PackFault]
    scenarios: list[shapes.Scenario]
    by_hand: dict[str, str]
    left_out: dict[str, str]
    trial: TrialDocument | None


def label_document(label: Label) -> PackLabel:
    return PackLabel(
        id=label.id, version=label.version, name=label.name, game=label.game, sound=label.sound, editable=label.editable
    )


def fault_documents(faults: Sequence[PackFault], language: Language) -> list[problem_shapes.PackFault]:
    return [
        problem_shapes.PackFault(
            file=one.file, line=one.line, cause=render(one.cause, language), suggestion=one.suggestion
        )
        for one in faults
    ]


def pack_document(pack: Pack, trial: Trial | None, language: Language) -> PackDocument:
    return {
        **label_document(pack.label),
        "faults": fault_documents(pack.faults, language),
        "scenarios": [] if pack.faults else game_document(pack.edition, language)["scenarios"],
        "by_hand": {card.id: render(join(card.by_hand, " "), language) for card in pack.resolved_by_hand},
        "left_out": {card.id: render(card.cause, language) for card in pack.verdict.left_out},
        "trial": _trial_document(trial, language) if trial else None,
    }


def _trial_document(trial: Trial, language: Language) -> TrialDocument:
    tallies = [
        TrialTally(
            scenario=id,
            games=tally.careful,
            won=tally.won,
            troubles=[
                TrialTrouble(kind=one.mishap, cause=render(one.cause, language), games=one.games)
                for one in tally.troubles
            ],
        )
        for id, tally in trial.tallies.items()
    ]
    return TrialDocument(state=trial.state, planned=trial.planned, played=trial.played, tallies=tallies)
