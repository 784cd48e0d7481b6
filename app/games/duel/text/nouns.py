"""Whom and how many, in card text. English has one form where German has a case for each kind of object."""

from app.kernel.words import Words, say, say_as, say_n

from ..content.vocabulary import Aim, Amount, Group, Need, Target

_DIRECT: dict[Group | Aim, Words] = {
    "self": say_as("duel, accusative", "this card"),
    "host": say_as("duel, accusative", "its host"),
    "same": say_as("duel, accusative", "that target"),
    "your_hero": say_as("duel, accusative", "your hero"),
    "opposing_hero": say_as("duel, accusative", "the opposing hero"),
    "your_allies": say_as("duel, accusative", "each of your allies"),
    "your_other_allies": say_as("duel, accusative", "each of your other allies"),
    "opposing_allies": say_as("duel, accusative", "each opposing ally"),
    "all_allies": say_as("duel, accusative", "every ally"),
    "your_weapons": say_as("duel, accusative", "each of your weapons"),
    "character": say_as("duel, accusative", "a hero or ally"),
    "ally": say_as("duel, accusative", "an ally"),
    "your_ally": say_as("duel, accusative", "one of your allies"),
    "opposing_ally": say_as("duel, accusative", "an opposing ally"),
    "exhausted_ally": say_as("duel, accusative", "an exhausted ally"),
    "equipment": say_as("duel, accusative", "a piece of equipment"),
    "ability_in_play": say_as("duel, accusative", "an ability in play"),
    "card_on_chain": say_as("duel, accusative", "a card on the chain"),
}

_INDIRECT: dict[Group | Aim, Words] = {
    "self": say_as("duel, dative", "this card"),
    "host": say_as("duel, dative", "its host"),
    "same": say_as("duel, dative", "that target"),
    "your_hero": say_as("duel, dative", "your hero"),
    "opposing_hero": say_as("duel, dative", "the opposing hero"),
    "your_allies": say_as("duel, dative", "each of your allies"),
    "your_other_allies": say_as("duel, dative", "each of your other allies"),
    "opposing_allies": say_as("duel, dative", "each opposing ally"),
    "all_allies": say_as("duel, dative", "every ally"),
    "your_weapons": say_as("duel, dative", "each of your weapons"),
    "character": say_as("duel, dative", "a hero or ally"),
    "ally": say_as("duel, dative", "an ally"),
    "your_ally": say_as("duel, dative", "one of your allies"),
    "opposing_ally": say_as("duel, dative", "an opposing ally"),
    "exhausted_ally": say_as("duel, dative", "an exhausted ally"),
    "equipment": say_as("duel, dative", "a piece of equipment"),
    "ability_in_play": say_as("duel, dative", "an ability in play"),
    "card_on_chain": say_as("duel, dative", "a card on the chain"),
}


def direct(whom: Group | Target) -> Words:
    return _noun(_DIRECT, whom)


def indirect(whom: Group | Target) -> Words:
    return _noun(_INDIRECT, whom)


def _noun(forms: dict[Group | Aim, Words], whom: Group | Target) -> Words:
    if not isinstance(whom, Target):
        return forms[whom]
    if whom.max_cost is None:
        return forms[whom.target]
    return say("{whom} of cost {n} or less", whom=forms[whom.target], n=whom.max_cost)


def for_each(clause: Words, amount: Amount) -> Words:
    if isinstance(amount, int):
        return clause
    return {
        "allies": say("for each of your allies, {clause}", clause=clause),
        "opposing_allies": say("for each opposing ally, {clause}", clause=clause),
        "equipment": say("for each piece of your equipment, {clause}", clause=clause),
        "discarded_allies": say("for each ally in your discard pile, {clause}", clause=clause),
    }[amount.per]


def need_text(need: Need) -> Words:
    n = need.at_least
    return {
        "allies": say_n("an ally", "{n} or more allies", n),
        "opposing_allies": say_n("an ally against you", "{n} or more allies against you", n),
        "equipment": say_n("a piece of equipment", "{n} or more pieces of equipment", n),
        "discarded_allies": say_n("an ally in your discard pile", "{n} or more allies in your discard pile", n),
    }[need.of]
