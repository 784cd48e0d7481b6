"""What the API replies with. OpenAPI is made from these, and the type checker holds the replies to them."""

from typing import Any, Literal

from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from app.tables.records import Motion, Status


class Health(TypedDict):
    status: str


class ChoiceSetting(TypedDict):
    kind: Literal["choice"]
    id: str
    name: str
    choices: list[str]
    default: str


class AmountSetting(TypedDict):
    """A setting whose value is a whole number, sent as a string of digits."""

    kind: Literal["amount"]
    id: str
    name: str
    min: int
    max: int
    step: int
    default: str


Setting = ChoiceSetting | AmountSetting


class Side(TypedDict):
    id: str
    name: str


class Scenario(TypedDict):
    """`options` are its own, beside the game's, by the number of seats."""

    id: str
    name: str
    summary: str
    min_seats: int
    max_seats: int
    options: dict[str, list[Setting]]
    sides: list[Side]


class Game(TypedDict):
    id: str
    name: str
    cooperative: bool
    scenarios: list[Scenario]
    options: list[Setting]
    preferences: list[Setting]


class ListableCard(TypedDict):
    id: str
    name: str
    section: str
    max_copies: int
    cost: int | None


class ReadyList(TypedDict):
    id: str
    name: str
    cards: dict[str, int]


class ListOffer(TypedDict):
    cards: list[ListableCard]
    ready: list[ReadyList]


class Flaw(TypedDict):
    reason: str
    rule: str | None
    cards: list[str]


class UnreadLine(TypedDict):
    line: int
    cause: str
    suggestion: str | None


class CheckedList(TypedDict):
    legal: bool
    cards: dict[str, int]
    text: str
    flaws: list[Flaw]
    unread: list[UnreadLine]


class SeatToken(TypedDict):
    seat: int
    token: str


class OpenedTable(TypedDict):
    id: str
    host_token: str
    spectator_token: str
    seats: list[SeatToken]


class Option(TypedDict):
    id: str
    label: str
    detail: str | None
    subject: str | None
    points: int
    default_points: list[tuple[float, float]]


class Decision(TypedDict):
    """Any `min` to `max` different options are a legal answer."""

    id: str
    seat: int
    prompt: str
    min: int
    max: int
    options: list[Option]


class Die(TypedDict):
    colour: str
    face: str


class LogEntry(TypedDict):
    version: int
    text: str
    rule: str | None
    tone: str
    dice: list[Die]
    taken_back: bool


class LogPage(TypedDict):
    """`next_after` is what to ask for to read on, or null at the end."""

    entries: list[LogEntry]
    next_after: int | None


class Result(TypedDict):
    winners: list[int]
    ending: str


class Seat(TypedDict):
    """`owner` and `played_by` are a player's id, or `bot`."""

    seat: int
    name: str
    role: str | None
    side: str | None
    owner: str
    played_by: str


class Player(TypedDict):
    id: str
    name: str
    host: bool
    here: bool


class Vote(TypedDict):
    id: str
    motion: Motion
    question: str
    version: int | None
    agreed: list[str]
    undecided: list[str]


class Pointer(TypedDict):
    serial: int
    name: str
    subject: str


class TableDocument(TypedDict):
    """The table as one token may see it. With a `fault` it cannot be loaded, and has no view or decisions."""

    id: str
    game: str
    scenario: str
    version: int
    status: Status
    view: Any
    decisions: list[Decision]
    waiting_for: list[int]
    can_undo: bool
    can_undo_action: bool
    can_redo: bool
    log: list[LogEntry]
    result: Result | None
    seats: list[Seat]
    vote: Vote | None
    pointer: Pointer | None
    last_message: int
    last_side_messages: dict[str, int]
    seed_given: bool
    imported: bool
    aids: bool
    revealed: bool
    bot_paused: bool
    fault: str | None


class Message(TypedDict):
    id: int
    player: str
    name: str
    text: str
    at: float


class RewindPoint(TypedDict):
    version: int
    doing: str
    heading: str | None


class Suggestion(TypedDict):
    options: list[str]
    points: list[tuple[float, float]]
    reason: str | None


class Mark(TypedDict):
    shape: str
    look: str
    paths: list[list[tuple[float, float]]]
    radius: float
    text: str | None


class Preview(TypedDict):
    marks: list[Mark]
    notes: list[str]
    refusal: str | None
    instead: list[tuple[float, float]]


class ReplayFrame(TypedDict):
    """`audience` are the seats whose secrets it shows. `secrets` are what no seat knew, once all is revealed."""

    version: int
    last_version: int
    audience: list[int]
    view: Any
    log: list[LogEntry]
    result: Result | None
    fault: str | None
    secrets: list[str]


class Token(TypedDict):
    token: str


class SharedTokens(TypedDict):
    invite_token: str
    spectator_token: str


class Odds(TypedDict):
    at_least: list[float]
    mean: float
