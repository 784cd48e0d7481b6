"""The rules as players read them."""

from app.kernel.rulebook import Chapter
from app.kernel.words import say, say_as

from .fighting import ATTACKS, DAMAGE, MOVEMENT, SPECIAL
from .mission import BASICS, OBJECTIVES, ROUNDS, SET_UP

RULEBOOK = (
    Chapter(say_as("crisis", "Basics"), BASICS),
    Chapter(say_as("crisis", "Setting up"), SET_UP),
    Chapter(say_as("crisis", "Objectives"), OBJECTIVES),
    Chapter(say_as("crisis", "The round"), ROUNDS),
    Chapter(say_as("crisis", "Movement"), MOVEMENT),
    Chapter(say_as("crisis", "Attacks"), ATTACKS),
    Chapter(say("Terrain and damage"), DAMAGE),
    Chapter(say("Special figures, timing and winning"), SPECIAL),
)
