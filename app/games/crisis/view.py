"""What an audience knows: the table, and what its own seats have chosen in secret."""

import msgspec

from app.kernel.events import Audience
from app.kernel.records import Value

from .state import Plan, State, Table


class View(Value, frozen=True):
    table: Table
    plans: dict[int, Plan]
    """Of the audience's seats only."""


_encoder, _decoder = msgspec.msgpack.Encoder(), msgspec.msgpack.Decoder(View)


def view_of(state: State, audience: Audience) -> View:
    plans = {seat: state.secrets.plans.get(seat, Plan()) for seat in sorted(audience)}
    return _decoder.decode(_encoder.encode(View(state.table, plans)))
