"""What the API takes. Types are strict and unknown members are refused, so that a slip is never a silent default."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from app.kernel.decisions import Answer
from app.kernel.lists import MOST_CARDS
from app.tables import limits
from app.tables.records import Motion, WebhookFormat
from app.web.points import FARTHEST, MOST_POINTS, in_thousandths

Id = Annotated[str, Field(max_length=200)]
Count = Annotated[int, Field(ge=0, lt=2**31)]
Coordinate = Annotated[float, Field(ge=-FARTHEST, le=FARTHEST, allow_inf_nan=False)]
Point = Annotated[list[Coordinate], Field(min_length=2, max_length=2)]
Counts = Annotated[dict[Id, Annotated[int, Field(ge=1, le=MOST_CARDS)]], Field(max_length=MOST_CARDS)]
Seed = Annotated[int, Field(gt=-(2**256), lt=2**256)] | Annotated[str, Field(max_length=limits.SEED_LENGTH)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class PackChoice(Body):
    id: Id
    token: Annotated[Id | None, Field(description="Of its shelf. The server's own packs need none.")] = None


class NewTable(Body):
    game: Id
    seats: Count
    scenario: Id | None = None
    pack: PackChoice | None = None
    seed: Seed | None = None
    options: Annotated[dict[Id, Id], Field(max_length=50)] | None = None
    bots: Annotated[list[Count], Field(max_length=limits.PLAYERS, description="Seats that start lent to the bot.")] = []
    lists: Annotated[
        list[Counts | Id | None],
        Field(max_length=limits.PLAYERS, description="For each seat: its cards, a ready list's id, or null to choose."),
    ] = []
    sides: Annotated[
        list[Id], Field(max_length=limits.PLAYERS, description="For each seat, where the scenario has sides.")
    ] = []


class ListToCheck(Body):
    list: Counts | str
    scenario: Id | None = None
    options: Annotated[dict[Id, Id], Field(max_length=50)] = {}


class Preferences(Body):
    preferences: Annotated[dict[Id, Id], Field(max_length=50)]


class DecisionAnswer(Body):
    options: Annotated[list[Id], Field(max_length=500)]
    points: Annotated[list[Point], Field(max_length=MOST_POINTS)] | None = None

    def as_answer(self) -> Answer:
        return Answer(tuple(self.options), tuple(in_thousandths(x, y) for x, y in self.points or ()))


class RedoRequest(Body):
    version: Count


class UndoRequest(Body):
    version: Count
    whole_action: bool = False


class NewVote(Body):
    motion: Motion
    version: Annotated[Count | None, Field(description="For a rewind: where to.")] = None
    seat: Annotated[Count | None, Field(description="For giving up one of several seats: which.")] = None


class Ballot(Body):
    agree: bool


class Loan(Body):
    to: Annotated[Id, Field(description="A player's id, or `bot`.")]


class AidsSwitch(Body):
    on: bool


class Absence(Body):
    away: bool


class NewMessage(Body):
    text: Annotated[str, Field(description=f"At most {limits.CHAT_LENGTH} characters.")]
    side: Annotated[Id | None, Field(description="Your own side's id, to say it to that side alone.")] = None


class NewPointer(Body):
    subject: Annotated[str, Field(max_length=limits.SUBJECT_LENGTH)]


class NewName(Body):
    name: Annotated[str, Field(description=f"At most {limits.NAME_LENGTH} characters.")]


class LanguageChoice(Body):
    language: Id | None


class NewWebhook(Body):
    url: Annotated[str, Field(max_length=limits.WEBHOOK_LENGTH)]
    format: WebhookFormat


class NewReplayLink(Body):
    own_seats: bool = False
