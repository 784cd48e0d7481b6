"""For games that go on when somebody gives up."""

from typing import Any, Protocol, runtime_checkable


@runtime_checkable
class Outlasting(Protocol):
    def conceded(self, view: Any) -> frozenset[int]:
        """The seats that have given up, from the public view. Nobody needs their agreement to end early."""
