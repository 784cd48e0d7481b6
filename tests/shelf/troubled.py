"""Toy games that go wrong in each way that bots must report. Their process imports this."""

import os
from dataclasses import replace
from functools import partial

from app.kernel.errors import Runaway
from app.kernel.words import say
from tests.support.toy_game import TOY


def troubled(trouble):
    return replace(TOY, offer=_one_scenario, set_up=partial(_set_up, trouble))


def _one_scenario(content):
    offer = TOY.offer(content)
    return replace(offer, scenarios=offer.scenarios[:1])


def _set_up(trouble, content, setup):
    state, first = TOY.set_up(content, setup)
    match trouble:
        case "crashes":
            raise KeyError("two\nlines")
        case "loops":
            raise Runaway(say("The game is over."))
        case "never ends":
            state.rounds = 10**9
        case "dies":
            os._exit(3)
    while trouble == "hangs":
        pass
    return state, first
