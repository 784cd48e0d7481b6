"""The rules as players read them."""

from .actions import ACTIONS
from .battles import PILLAGE
from .end_of_an_age import END_OF_AN_AGE
from .setting_out import DRAFT, ISLE

RULEBOOK = (ISLE, DRAFT, ACTIONS, PILLAGE, END_OF_AN_AGE)
