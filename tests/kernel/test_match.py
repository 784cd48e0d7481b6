from dataclasses import replace

import pytest

from app.kernel import saving
from app.kernel.agenda import Question, Step
from app.kernel.chance import Chance, seed_from
from app.kernel.decisions import Answer, Decision, Option
from app.kernel.errors import Refusal, RuleFailure
from app.kernel.game import Control
from app.kernel.match import Match
from app.kernel.setups import Setup
from tests.support.toy_game import TOY, TOY_CONTENT


class Note(Step, frozen=True):
    text: str

    def run(self, move):
        move.board.append(self.text)


class Do(Step, frozen=True):
    what: object

    def run(self, move):
        self.what(move)


class Ask(Question, frozen=True):
    ids: str = "ab"
    seat: int = 0
    when_forced: str = "skip"

    def ask(self, board):
        options = [Option(id, id) for id in self.ids if id not in board]
        return Decision(self.seat, "?", "…", options, when_forced=self.when_forced)

    def resolve(self, move, answer):
        move.board.append(answer.choice)


def run(*steps):
    """Starts a game whose state is a list of notes, and that does these steps."""
    notebook = replace(
        TOY,
        set_up=lambda content, setup: ([], Do(lambda move: move.then(*steps))),
        board=lambda content, state: state,
        result=lambda board: None,
    )
    return Match.start(notebook, TOY_CONTENT, Setup("short", (None, None)), seed_from(0))


def toy(**options):
    return Match.start(TOY, TOY_CONTENT, Setup("short", (None, None), options), seed_from(0))[0]


def answer(match, *options, seat=0, points=()):
    decision = next(one for one in match.decisions if one.seat == seat)
    return match.answer(decision.key, Answer(options or (decision.options[0].id,), points))


def test_steps_run_in_the_order_given_and_before_those_that_were_waiting():
    def schedule(move):
        move.then(Note("1"), Note("2"))
        move.then(Note("3"))

    match, _ = run(Do(schedule), Note("4"), Ask())
    assert match.board == ["1", "2", "3", "4"]


@pytest.mark.parametrize(
    ("question", "notes", "revealing"),
    [(Ask("x"), ["x"], False), (Ask(""), [], False), (Ask("x", when_forced="skip_revealing"), ["x"], True)],
)
def test_nobody_is_asked_when_there_is_nothing_to_choose(question, notes, revealing):
    match, outcome = run(question, Ask())
    assert (match.board, outcome.revealing, match.decisions[0].question) == (notes, revealing, Ask())


def test_a_question_that_guards_a_secret_is_asked_even_with_one_option():
    match, _ = run(Ask("x", when_forced="ask"))
    assert [option.id for option in match.decisions[0].options] == ["x"]


def test_seats_that_decide_at_once_keep_their_keys_and_the_rest_waits_for_all():
    match, _ = run(Do(lambda move: move.together([Ask("ab")], [Ask("cd", seat=1)])), Note("after"), Ask("yz"))
    first, second = match.decisions
    match.answer(second.key, Answer(("c",)))
    assert ([one.key for one in match.decisions], match.board) == ([first.key], ["c"])
    match.answer(first.key, Answer(("b",)))
    assert match.board == ["c", "b", "after"]


def test_an_answer_that_changes_another_open_question_gives_it_a_new_key_or_settles_it():
    lanes = [[Ask("abc", seat=seat)] for seat in range(3)]
    match, _ = run(Do(lambda move: move.together(*lanes)), Ask("yz"))
    keys = {one.key for one in match.decisions}
    answer(match, "a")
    assert not keys & {one.key for one in match.decisions}
    answer(match, "c", seat=2)
    assert match.board == ["a", "c", "b"]


def test_the_same_question_twice_has_two_keys():
    match, _ = run(Ask(), Do(lambda move: move.board.clear()), Ask())
    key = match.decisions[0].key
    answer(match, "a")
    with pytest.raises(Refusal, match="no longer open"):
        match.answer(key, Answer(("a",)))


@pytest.mark.parametrize(
    ("use", "revealing"),
    [
        (lambda move: move.roll("ab"), True),
        (lambda move: move.pick("ab"), True),
        (lambda move: move.draw(["the only card"]), True),
        (lambda move: move.uncover({1: "card"}, 1), True),
        (lambda move: move.shuffled("ab"), False),
    ],
)
def test_the_kernel_knows_which_moves_reveal_something(use, revealing):
    assert run(Do(use), Ask())[1].revealing == revealing


def test_steps_that_go_round_for_ever_are_stopped_and_named():
    def again(move):
        move.then(Do(again))

    with pytest.raises(RuleFailure, match=r"more than 20000 steps.*again"):
        run(Do(again))


def test_a_dead_end_is_a_failure():
    with pytest.raises(RuleFailure, match="dead end"):
        run(Note("and then nothing"))


@pytest.mark.parametrize(
    ("options", "points", "reason"),
    [
        (("fly",), (), "not one of the options"),
        (("roll", "roll"), (), "only once"),
        (("roll", "draw"), (), "exactly 1 option"),
        (("roll",), ((1, 1),), "takes 0 points"),
        (("march",), ((1, 1), (2, 2)), "takes 1 point"),
    ],
)
def test_a_wrong_answer_is_refused_and_changes_nothing(options, points, reason):
    match = toy()
    answer(match, seat=0), answer(match, seat=1)
    before = saving.dump(match)
    with pytest.raises(Refusal, match=reason):
        answer(match, *options, points=points)
    assert saving.dump(match) == before


@pytest.mark.parametrize(("points", "place"), [((), (1000, 2500)), (((7, 8),), (7, 8))])
def test_an_option_that_takes_points_has_defaults(points, place):
    match = toy()
    answer(match, seat=0), answer(match, seat=1), answer(match, "march", points=points)
    assert match.board.state.sides[0].place == place


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        (Setup("epic", (None, None)), "no scenario “epic”. There are: short, long and teams"),
        (Setup("short", (None,)), "for 2 to 4 seats"),
        (Setup("short", ("red", "red")), "same role"),
        (Setup("short", ("red", "pink")), "“pink”"),
        (Setup("short", (None, None), {"luck": "on"}), "no option “luck”"),
        (Setup("short", (None, None), {"trouble": "lots"}), "must be none, rule or bot"),
    ],
)
def test_a_wrong_set_up_is_refused_with_its_cause(setup, reason):
    with pytest.raises(Refusal, match=reason):
        Match.start(TOY, TOY_CONTENT, setup, seed_from(0))


def test_a_finished_game_takes_no_more_controls():
    match = toy()
    match.control(Control("concede", 0))
    assert match.result.winners == (1,)
    with pytest.raises(Refusal, match="over"):
        match.control(Control("concede", 1))


def test_rekeying_changes_future_rolls():
    match = toy()
    match.rekey(seed_from("new"))
    assert match.snapshot.chance == Chance(seed_from("new"))
