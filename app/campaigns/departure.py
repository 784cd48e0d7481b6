"""What a sheet's party would play online next, and what it can take along."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from app.campaigns.campaign import Sort
from app.campaigns.entries import Hero, Quest
from app.campaigns.matching import Matcher
from app.campaigns.sheet import Sheet
from app.games.quest.offer import LARGEST_PARTY, SMALLEST_PARTY
from app.games.quest.rules.carrying import can_carry
from app.games.quest.rules.handover import Member, Party, Played
from app.games.quest.rules.supply import SUPPLY
from app.kernel.words import Words, say, say_n

# Low enough that all the visits to the arena cannot take a hero past what a party can hand back.
MOST_CAPACITY_ONLINE = 50
MOST_SUPPLY_ROUNDS = 20


@dataclass(frozen=True, slots=True)
class Thing:
    sort: Sort
    name: str
    card: str | None
    settled: bool


def things_on(sheet: Sheet, matcher: Matcher) -> list[Thing]:
    names: list[tuple[Sort, str]] = [("hero", hero.name) for hero in sheet.party]
    names += [("gear", gear.name) for hero in sheet.party for gear in hero.gear]
    names += [("pool", card) for card in sheet.pool]
    names += [("quest", quest.name) for quest in sheet.quests]
    different = {(sort, name.casefold()): (sort, name) for sort, name in names}.values()
    return [Thing(sort, name, matcher.card(sort, name), matcher.is_settled(sort, name)) for sort, name in different]


def quests_ahead(sheet: Sheet, matcher: Matcher) -> Sequence[str]:
    """Of the pack's campaign: those after the latest one that was played."""
    course = matcher.catalogue.course.quests if matcher.catalogue.course else ()
    played = [card for quest in sheet.quests if (card := matcher.card("quest", quest.name)) and card in course]
    return course[course.index(played[-1]) + 1 :] if played else course


def is_over(sheet: Sheet, matcher: Matcher | None) -> bool:
    """Q56: its last quest decides a campaign."""
    if not sheet.quests:
        return False
    latest = sheet.quests[-1]
    if isinstance(latest, Quest) and latest.final:
        return True
    course = matcher.catalogue.course if matcher else None
    return bool(matcher and course and matcher.card("quest", latest.name) == course.quests[-1])


def next_scenario(sheet: Sheet, matcher: Matcher) -> str | None:
    if is_over(sheet, matcher):
        return None
    going = [hero for hero in sheet.party if matcher.card("hero", hero.name)]
    if sheet.supply_due or any(sheet.owed[hero.id] for hero in going):
        return SUPPLY
    return next(iter(quests_ahead(sheet, matcher)), None)


@dataclass
class Luggage:
    """The party as the game takes it, and the sheet's word for each card in it."""

    heroes: dict[str, Hero] = field(default_factory=dict)
    gear: dict[str, str] = field(default_factory=dict)
    pool: dict[str, str] = field(default_factory=dict)
    party: Party = field(default_factory=lambda: Party(()))
    left_behind: list[Words] = field(default_factory=list)
    """Known cards that the rules online keep at home."""

    def obstacle(self, scenario: str) -> Words | None:
        missing = (1 if scenario == SUPPLY else SMALLEST_PARTY) - len(self.heroes)
        if missing > 0:
            return say_n("The party needs {n} more hero.", "The party needs {n} more heroes.", missing)
        if scenario != SUPPLY and len(self.heroes) > LARGEST_PARTY:
            return say("A quest has room for {n} heroes. Let the others sit this one out.", n=LARGEST_PARTY)
        return None


def pack_up(sheet: Sheet, matcher: Matcher, scenario: str | None) -> Luggage:
    luggage, members = Luggage(), []
    for hero in sheet.party:
        card = matcher.card("hero", hero.name)
        if card in luggage.heroes:
            twin = luggage.heroes[card].name
            luggage.left_behind.append(
                say("{hero} stays at home: {other} is the same hero.", hero=hero.name, other=twin)
            )
        elif card is not None:
            luggage.heroes[card] = hero
            capacity, rounds = min(hero.capacity, MOST_CAPACITY_ONLINE), min(sheet.owed[hero.id], MOST_SUPPLY_ROUNDS)
            missed = _missed(sheet, matcher, rounds) if scenario == SUPPLY else ()
            members.append(Member(card, _pack_gear(hero, matcher, luggage), capacity, hero.advanced, rounds, missed))
    luggage.pool = {card: name for name in sheet.pool if (card := matcher.card("pool", name))}
    reserved = tuple(card for card in dict.fromkeys(_owned(sheet, matcher)) if card not in luggage.gear)
    played = _played(sheet, matcher) if scenario == SUPPLY else None
    luggage.party = Party(tuple(members), tuple(luggage.pool), reserved, played)
    return luggage


def _pack_gear(hero: Hero, matcher: Matcher, luggage: Luggage) -> tuple[str, ...]:
    carried: list[str] = []
    for gear in hero.gear:
        card = matcher.card("gear", gear.name)
        if card is None:
            continue
        if card in luggage.gear:
            words = say("{hero} leaves “{gear}” at home: the pack has only one.", hero=hero.name, gear=gear.name)
            luggage.left_behind.append(words)
        elif not can_carry(matcher.catalogue.pack, [*carried, card], min(hero.capacity, MOST_CAPACITY_ONLINE)):
            words = say("{hero} leaves “{gear}” at home: it is too much to carry.", hero=hero.name, gear=gear.name)
            luggage.left_behind.append(words)
        else:
            carried.append(card)
            luggage.gear[card] = gear.name
    return tuple(carried)


def _owned(sheet: Sheet, matcher: Matcher) -> Iterator[str]:
    """Nobody finds what somebody has, even if it is at home."""
    for hero in sheet.heroes.values():
        for gear in hero.gear:
            if card := matcher.card("gear", gear.name) or matcher.catalogue.named("gear", gear.name):
                yield card


def _missed(sheet: Sheet, matcher: Matcher, owed: int) -> tuple[Played, ...]:
    """The quests whose supply phases a hero is owed, but for the one that the whole party is about to have."""
    quests = sheet.quests[max(0, len(sheet.quests) - owed) : len(sheet.quests) - sheet.supply_due]
    return tuple(Played(card, one.outcome == "won") for one in quests if (card := matcher.card("quest", one.name)))


def _played(sheet: Sheet, matcher: Matcher) -> Played | None:
    quest = matcher.card("quest", sheet.quests[-1].name) if sheet.supply_due else None
    if quest is None:
        return None
    slain = tuple(card for name in sheet.slain if (card := matcher.card("pool", name)))
    return Played(quest, sheet.quests[-1].outcome == "won", slain)
