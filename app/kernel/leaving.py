"""For games that go on when somebody gives up."""

from typing import Any, Protocol, runtime_checkable


@runtime_checkable
class Outlasting(Protocol):
    def conceded(self, view: Any) -> frozenset[int]:
        """The seats that have given up or dropped out, from the public view. Ending early needs no word from them."""
