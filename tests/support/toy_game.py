"""A tiny game with one of everything that the shared code must handle, and nothing of any real game.

Each round everybody secretly bids a card, and then takes a turn: `boost` (free, and asks again), `march` (takes a
point, then asks for a stance), `flag` (then asks for one or two cards), `roll` or `draw` (both reveal).
"""

from functools import partial

import msgspec

from app.kernel import setups
from app.kernel.agenda import Question, Step
from app.kernel.box import Box
from app.kernel.catalogue import Listing
from app.kernel.decisions import Answer, Decision, Option
from app.kernel.errors import Refusal
from app.kernel.events import Die, Event, Line
from app.kernel.game import Advice, Fault, Game, Result
from app.kernel.records import Record, Value, union_of
from app.kernel.rulebook import Chapter, Reminder, Rule
from app.kernel.setups import Amount, Offer, Role, Scenario, Setting
from app.kernel.words import say

FIELD = 10_000
ROUNDS = {"short": 2, "long": 50}
IN_TEAMS = Scenario(
    "teams",
    "The game in teams",
    "Left against right.",
    2,
    4,
    "torch",
    settings=lambda seats: [Amount("rounds", "Rounds", 1, 5 * seats, seats)],
    sides=[setups.Side(id, id.title(), f"The {id} side.", "torch") for id in ("left", "right")],
)


class Content(Value, frozen=True):
    cards: dict[str, int]


class Side(Record):
    role: str | None
    hand: list[str] = []
    flagged: list[str] = []
    score: int = 0
    boost: int = 0
    place: tuple[int, int] = (0, 0)


class State(Record):
    sides: list[Side]
    deck: list[str]
    rounds: int
    trouble: str
    bids: dict[int, str] = {}
    round: int = 0
    ending: str | None = None
    winners: tuple[int, ...] = ()


class Board(Record):
    content: Content
    state: State


class ToyEvent(Event[Content], frozen=True):
    pass


class RoundBegan(ToyEvent, frozen=True):
    number: int

    def line(self, content):
        return Line(f"Round {self.number}", tone="round")


class Drew(ToyEvent, frozen=True):
    seat: int
    card: str

    def line(self, content):
        return Line(f"You draw {self.card}, worth {content.cards[self.card]}.")

    def seen_by(self):
        return frozenset({self.seat})


class Did(ToyEvent, frozen=True):
    seat: int
    what: str

    def line(self, content):
        return Line(f"Seat {self.seat}: {self.what}.", rule="T1", subject=f"side-{self.seat}")


class Rolled(ToyEvent, frozen=True):
    seat: int
    face: int

    def line(self, content):
        die = Die("white", str(self.face), str(self.face))
        return Line(f"Seat {self.seat} rolls {self.face}.", "T1", dice=(die,), subject=f"side-{self.seat}", mark="+")


class ToyStep(Step[Board], frozen=True):
    pass


class ToyQuestion(Question[Board], frozen=True):
    seat: int


def draw(move, seat):
    state = move.board.state
    if state.deck:
        state.sides[seat].hand.append(card := move.draw(state.deck))
        move.tell(Drew(seat, card))


def end(move, ending, winners):
    move.board.state.ending, move.board.state.winners = ending, tuple(winners)
    move.finish()


class Deal(ToyStep, frozen=True):
    def run(self, move):
        state = move.board.state
        state.deck = move.shuffled(state.deck)
        for seat in list(range(len(state.sides))) * 3:
            draw(move, seat)
        move.then(Round())


class Round(ToyStep, frozen=True):
    def run(self, move):
        state, seats = move.board.state, range(len(move.board.state.sides))
        if state.round == state.rounds:
            best = max(side.score for side in state.sides)
            end(move, "score", (seat for seat in seats if state.sides[seat].score == best))
            return
        state.round += 1
        move.tell(RoundBegan(state.round))
        move.together(*([Bid(seat)] for seat in seats))
        move.then(ShowBids(), *(Act(seat) for seat in seats), Round())


class Bid(ToyQuestion, frozen=True):
    def ask(self, board):
        options = [Option(card, card, subject=card) for card in board.state.sides[self.seat].hand]
        return Decision(self.seat, "Bid a card.", f"Seat {self.seat} bids.", options, when_forced="ask")

    def resolve(self, move, answer):
        move.board.state.bids[self.seat] = answer.choice


class ShowBids(ToyStep, frozen=True):
    def run(self, move):
        state = move.board.state
        for seat, side in enumerate(state.sides):
            side.score += (worth := move.board.content.cards[move.uncover(state.bids, seat)])
            move.tell(Did(seat, f"bids {worth}"))


class Act(ToyQuestion, frozen=True):
    def ask(self, board):
        boost = board.state.sides[self.seat].boost
        options = [Option("roll", f"Roll +{boost}", "Adds to your score"), Option("draw", "Draw", subject="deck")]
        options += [Option("march", "March", points=((1000, 2500),)), Option("flag", "Flag cards")]
        options += [Option("boost", "Boost")] if boost < 2 else []
        return Decision(self.seat, "Take your turn.", f"Seat {self.seat} acts.", options, opens_turn=not boost)

    def resolve(self, move, answer):
        state, side = move.board.state, move.board.state.sides[self.seat]
        move.tell(Did(self.seat, answer.choice))
        if answer.choice == "boost":
            side.boost += 1
            move.then(self)
            return
        boost, side.boost = side.boost, 0
        if answer.choice == "roll":
            side.score += (face := move.roll(range(1, 1001))) + boost
            move.tell(Rolled(self.seat, face))
            if state.trouble == "rule":
                raise ZeroDivisionError("The die fell off the table.")
        elif answer.choice == "draw":
            draw(move, self.seat)
        elif answer.choice == "flag":
            move.then(Flag(self.seat))
        elif all(0 <= coordinate <= FIELD for coordinate in answer.points[0]):
            side.place = answer.points[0]
            move.then(Stance(self.seat))
        else:
            raise Refusal("That is off the field.")


class Stance(ToyQuestion, frozen=True):
    def ask(self, board):
        options = [Option("bold", "Bold"), Option("wary", "Wary")]
        return Decision(self.seat, "Take a stance.", f"Seat {self.seat} marches.", options)

    def resolve(self, move, answer):
        move.tell(Did(self.seat, answer.choice))


class Flag(ToyQuestion, frozen=True):
    def ask(self, board):
        options = [Option(card, card, subject=card) for card in board.state.sides[self.seat].hand]
        return Decision(self.seat, "Flag one or two cards.", f"Seat {self.seat} flags.", options, max=2)

    def resolve(self, move, answer):
        move.board.state.sides[self.seat].flagged = list(answer.options)


def smart_bot(content, view, decision, chance):
    if view["trouble"] == "bot":
        raise ZeroDivisionError("The bot is confused.")
    return Advice(Answer((decision.options[0].id,)), say("It comes first."))


def faults(content):
    return [Fault(("cards",), "There must be at least 12 cards.")] if len(content.cards) < 12 else []


def offer(cooperative, content):
    return Offer(
        [
            *(Scenario(id, f"The {id} game", f"{rounds} rounds.", 2, 4, "torch") for id, rounds in ROUNDS.items()),
            *([] if cooperative else [IN_TEAMS]),
        ],
        [Role(id, id.title(), f"Plays {id}.", "torch") for id in ("red", "blue", "green", "gold", "grey")],
        [Setting("trouble", "Trouble", {"none": "None", "rule": "Rolling fails", "bot": "The bot fails"}, "none")],
        objection=lambda setup: "Nobody plays 13 rounds." if setup.options.get("rounds") == "13" else None,
    )


def catalogue(content):
    cards = content.cards.items()
    return [Listing(id, "High" if worth > 3 else "Low", id, [f"Worth {worth}."], id) for id, worth in cards]


def set_up(content, setup):
    sides = [Side(role) for role in setup.roles]
    rounds = int(setup.options.get("rounds") or ROUNDS[setup.scenario])
    return State(sides, list(content.cards), rounds, setup.options["trouble"]), Deal()


def view(board, audience):
    state = board.state
    sides = [
        {"score": side.score, "boost": side.boost, "place": side.place, "cards": len(side.hand)}
        | ({"hand": side.hand, "flagged": side.flagged, "bid": state.bids.get(seat)} if seat in audience else {})
        for seat, side in enumerate(state.sides)
    ]
    view = {"round": state.round, "deck": len(state.deck), "sides": sides, "trouble": state.trouble}
    return msgspec.to_builtins(view)


def seat_roles(board):
    return [side.role for side in board.state.sides]


def scene(content, view):
    return view


def foresee(content, view, decision):
    return {}


def result(board):
    return board.state.ending and Result(board.state.winners, board.state.ending)


def check(board):
    cards = board.state.deck + [card for side in board.state.sides for card in side.hand]
    return [] if sorted(cards) == sorted(board.content.cards) else ["cards were lost or gained"]


def laid_open(board):
    return [f"The deck: {' '.join(board.state.deck)}"]


def redeal(board, audience, chance):
    board.state.deck = chance.shuffled(board.state.deck)


def concede(move, seat):
    end(move, "concede", (other for other in range(len(move.board.state.sides)) if other != seat))


def end_early(move):
    end(move, "end", ())


def toy(id, name, cooperative, bot=smart_bot):
    """Without lambdas, so that it can be handed to another process."""
    return Game(
        id=id,
        name=name,
        cooperative=cooperative,
        box=Box("Bid and roll.", "torch", (1, 2)),
        rulebook=(
            Chapter("Playing", (Rule("T1", "Turns", "Bid, then act."),)),
            Chapter("Ending", (Rule("T10", "Winning", "The best score wins.", "A tie is shared."),)),
        ),
        refresher=(Reminder("Bid first", "Then take a turn.", "T1", "torch"),),
        content_type=Content,
        state_type=State,
        step_type=union_of(ToyStep, ToyQuestion),
        event_type=union_of(ToyEvent),
        faults=faults,
        catalogue=catalogue,
        offer=partial(offer, cooperative),
        set_up=set_up,
        board=Board,
        concede=concede,
        end_early=end_early,
        result=result,
        check=check,
        view=view,
        laid_open=laid_open,
        redeal=redeal,
        seat_roles=seat_roles,
        scene=scene,
        foresee=foresee,
        bots={"smart": bot},
    )


TOY = toy("toy", "Toy", cooperative=False)
COOPERATIVE_TOY = toy("toy-together", "Toy together", cooperative=True)
TOY_CONTENT = Content({f"card-{number:02}": number % 5 + 1 for number in range(40)})
TOYS = {game.id: game for game in (TOY, COOPERATIVE_TOY)}
TOY_CONTENTS = dict.fromkeys(TOYS, TOY_CONTENT)
