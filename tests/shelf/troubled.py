"""Toy games that go wrong in each way that bots must report. Their process imports this."""

import os
from dataclasses import replace

from app.kernel.errors import Runaway
from app.kernel.words import say
from tests.support.toy_game import Toy


class Troubled(Toy):
    def __init__(self, trouble):
        super().__init__("toy", "Toy", cooperative=False)
        self.trouble = trouble

    def offer(self, content):
        offer = super().offer(content)
        return replace(offer, scenarios=offer.scenarios[:1])

    def set_up(self, content, setup):
        state, first = super().set_up(content, setup)
        match self.trouble:
            case "crashes":
                raise KeyError("two\nlines")
            case "loops":
                raise Runaway(say("The game is over."))
            case "never ends":
                state.rounds = 10**9
            case "dies":
                os._exit(3)
        while self.trouble == "hangs":
            pass
        return state, first
