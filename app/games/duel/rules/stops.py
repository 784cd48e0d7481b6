"""Where a seat wants to be asked. Everywhere else it passes without a click."""

from typing import Literal, TypeAlias

from app.kernel.setups import Setting, switch
from app.kernel.words import say

from ..state import Table

Whose: TypeAlias = Literal["mine", "theirs"]

STOPS: dict[tuple[Whose, str], Setting] = {
    ("mine", "start"): switch("my_start", say("Stop in my start phase"), on=False),
    ("mine", "attack"): switch("my_attack", say("Stop in my attack step"), on=False),
    ("mine", "defend"): switch("my_defend", say("Stop before damage when I attack"), on=False),
    ("mine", "end"): switch("my_end", say("Stop in my end phase"), on=False),
    ("theirs", "start"): switch("their_start", say("Stop in the opponent's start phase"), on=False),
    ("theirs", "action"): switch("their_action", say("Stop before the opponent's action phase ends"), on=False),
    ("theirs", "attack"): switch("their_attack", say("Stop in the opponent's attack step"), on=False),
    ("theirs", "defend"): switch("their_defend", say("Stop before damage when I defend"), on=True),
    ("theirs", "end"): switch("their_end", say("Stop in the opponent's end phase"), on=False),
}
"""For an empty chain, by whose turn it is and the phase or combat step. One's own action phase needs no stop."""

REPLY = switch("reply", say("Stop when the opponent plays, uses, strikes or protects"), on=True)
PROPOSAL = switch("proposal", say("Stop when the opponent proposes a combat"), on=True)
HOLD = switch(
    "hold", say("Hold priority"), on=False, help=say("After adding a link, you may add another before you pass.")
)
AUTO_PASS = switch(
    "auto_pass",
    say("Pass for me when I have no response"),
    on=True,
    help=say("It saves clicks, but tells the opponent that your hand holds no response. Turn it off to bluff."),
)

PREFERENCES = (AUTO_PASS, HOLD, REPLY, PROPOSAL, *STOPS.values())


def stops_at(table: Table, seat: int, news: bool) -> list[Setting]:
    """The stops that would have this seat asked now. `news`: the opponent has acted since it last had priority."""
    if not table.chain:
        stop = STOPS["mine" if seat == table.active else "theirs", table.combat.step if table.combat else table.phase]
    elif table.chain[-1].seat == seat:
        stop = HOLD
    else:
        return [PROPOSAL if table.chain[-1].kind == "proposal" else REPLY]
    return [stop, REPLY] if news else [stop]
