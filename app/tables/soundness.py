"""Whether a state that came from a file can be shown and played on."""

from app.kernel.match import AnyMatch


def check_state(match: AnyMatch, seats: int) -> None:
    """Raises, with the reason, unless the server can do with it all that it does with a state of its own."""
    if broken := next(iter(match.game.check(match.board)), None):
        raise ValueError(broken)
    if len(match.game.seat_roles(match.board)) != seats:
        raise ValueError("it has another number of seats than the table")
    if any(not 0 <= asked.seat < seats or len(asked.options) < asked.min for asked in match.decisions):
        raise ValueError("it asks something that nobody can answer")
    if (match.result is None) != bool(match.decisions):
        raise ValueError("it is neither over nor waiting for anybody")
    match.snapshot.chance.below(2)
    match.view(frozenset(range(seats)))
