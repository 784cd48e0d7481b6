"""What an enlarged card explains about its kind."""

from app.games.common.legends import Glossary, Note
from app.kernel.words import say, say_as

GLOSSARY = Glossary(
    "clans",
    {
        "figure": Note(
            say_as("clans", "Upgrade"),
            say("Pay the rage in its corner. That is also the strength of its figure, which may invade at once, free."),
            "C19",
        ),
        "clan": Note(
            say("Clan upgrade"),
            say("Pay the rage in its corner. Its text then holds for the rest of the game, unless you replace it."),
            "C19",
        ),
        "battle": Note(
            say("Battle card"),
            say("Played in secret, it adds the number in its corner. A winner discards it, and a loser takes it back."),
            "C25",
        ),
        "quest": Note(
            say_as("clans", "Quest"),
            say("Commit it on your turn, for no rage. If it is fulfilled when the age ends, it pays glory and a step."),
            "C32",
        ),
    },
)
