"""From one sheet to the next. An entry always applies as far as it can, and what is amiss becomes a breach."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace as replace_sheet
from typing import Any

from msgspec.structs import replace

from app.campaigns import entries as e
from app.campaigns import limits
from app.campaigns.entries import Change, Entry, Gear, Hero, same
from app.campaigns.sheet import Breach, Sheet
from app.games.quest.content.vocabulary import ACTION_KINDS, ActionKind
from app.games.quest.rules.carrying import MOST_OF_KIND
from app.games.quest.rules.supply import ACTIONS_PER_ROUND
from app.games.quest.text.names import ACTIONS
from app.kernel.words import Words, say, say_n


def after(sheet: Sheet, entry: Entry) -> tuple[Sheet, list[Breach]]:
    fold = _Fold(sheet)
    if isinstance(entry, e.Start):
        fold.start(entry)
    else:
        if isinstance(entry, e.Quest):
            fold.quest(entry)
        if isinstance(entry, e.Supply):
            fold.supply(entry)
        for change in entry.changes:
            fold.change(change)
    for id, hero in fold.sheet.heroes.items():
        earlier = sheet.heroes.get(id)
        if earlier is None or (earlier.gear, earlier.capacity) != (hero.gear, hero.capacity):
            fold.breaches += overloads(hero)
    return fold.sheet, fold.breaches


def overloads(hero: Hero) -> list[Breach]:
    found: list[Words] = []
    if len(hero.gear) > hero.capacity:
        values: dict[str, Any] = {"hero": hero.name, "n": len(hero.gear), "capacity": hero.capacity}
        found.append(say("{hero} carries {n} pieces of gear with a capacity of {capacity}.", **values))
    kinds = Counter(gear.kind for gear in hero.gear)
    if kinds["armour"] > MOST_OF_KIND["armour"]:
        found.append(say("{hero} wears more than one armour.", hero=hero.name))
    if kinds["weapon"] > MOST_OF_KIND["weapon"]:
        found.append(say("{hero} carries more than two weapons.", hero=hero.name))
    return [Breach(words, "Q53") for words in found]


def _without(names: Sequence[str], name: str) -> tuple[str, ...]:
    place = next((place for place, other in enumerate(names) if same(name, other)), len(names))
    return (*names[:place], *names[place + 1 :])


class _Fold:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.breaches: list[Breach] = []

    def start(self, entry: e.Start) -> None:
        heroes, due = {hero.id: hero for hero in entry.heroes}, entry.supply_due and bool(entry.quests)
        self.sheet = Sheet(
            heroes, dict.fromkeys(heroes, int(due)), entry.pool, (), entry.quests, due, self.sheet.run + 1
        )
        for hero in entry.heroes:
            if hero.capacity > 1 and not entry.quests:
                self._warn(say("{hero} should begin the first quest with a capacity of 1.", hero=hero.name), "Q53")

    def quest(self, entry: e.Quest) -> None:
        owed = {id: rounds + 1 for id, rounds in self.sheet.owed.items()}
        self._set(quests=(*self.sheet.quests, entry), owed=owed, supply_due=True)

    def supply(self, entry: e.Supply) -> None:
        if entry.online:
            settled = {figures.hero for figures in entry.online.heroes}
            self._set(owed={id: 0 if id in settled else rounds for id, rounds in self.sheet.owed.items()})
        elif self.sheet.supply_due:
            busy = {errands.hero for errands in entry.errands}
            for hero in self.sheet.party:
                if self.sheet.owed[hero.id] and hero.id not in busy:
                    self._warn(say("{hero} has not taken any supply actions.", hero=hero.name), "Q57")
        for errands in entry.errands:
            if self._is_known(errands.hero):
                self._errands(errands)
        self._set(supply_due=False)

    def change(self, change: Change) -> None:
        if isinstance(change, e.Joins):
            self._join(change)
        elif isinstance(change, e.ToPool | e.FromPool | e.Slain):
            self._change_pool(change)
        elif not self._is_known(change.hero):
            return
        elif isinstance(change, e.Retires | e.SitsOut | e.Returns | e.ChangesHands):
            self._change_party(change)
        else:
            self._change_hero(change)

    def _errands(self, errands: e.Errands) -> None:
        id, name, owed = errands.hero, self.sheet.heroes[errands.hero].name, self.sheet.owed
        if not owed[id]:
            self._warn(say("{hero} has no supply actions left until after the next quest.", hero=name), "Q57")
        if (taken := len(errands.actions)) != ACTIONS_PER_ROUND:
            words = say_n(
                "{hero} takes {n} supply action, not two.",
                "{hero} takes {n} supply actions, not two.",
                taken,
                hero=name,
            )
            self._warn(words, "Q57")
        if len({type(action) for action in errands.actions}) < taken:
            self._warn(say("{hero} takes the same supply action twice.", hero=name), "Q57")
        self._set(owed={**owed, id: max(0, owed[id] - 1)})
        for action in errands.actions:
            if isinstance(action, e.Trainer):
                self._learn(id, action.action)
            elif isinstance(action, e.Smith):
                self._smith(id, action)
            else:
                self._change_hero(e.Capacity(id, 1))

    def _smith(self, id: str, action: e.Smith) -> None:
        if action.discards:
            self._take(id, action.discards)
        if action.gear is None:
            return
        for hero in self.sheet.heroes.values():
            if any(same(gear.name, action.gear.name) for gear in hero.gear):
                words = say(
                    "The smith cannot have drawn “{gear}”: {hero} has it.", gear=action.gear.name, hero=hero.name
                )
                self._warn(words, "Q59")
        self._give(id, action.gear)

    def _join(self, change: e.Joins) -> None:
        heroes = self.sheet.heroes
        if change.id in heroes:
            self._warn(say("{hero} is on the sheet already.", hero=heroes[change.id].name))
        elif len(heroes) >= limits.HEROES:
            self._warn(say("The sheet has no room for {hero}. Let another hero retire first.", hero=change.name))
        else:
            hero = Hero(change.name, change.id, change.player, change.player_id)
            self._set(heroes={**heroes, hero.id: hero}, owed={**self.sheet.owed, hero.id: len(self.sheet.quests)})

    def _change_party(self, change: e.Retires | e.SitsOut | e.Returns | e.ChangesHands) -> None:
        if isinstance(change, e.Retires):
            self._set(heroes={id: hero for id, hero in self.sheet.heroes.items() if id != change.hero})
        elif isinstance(change, e.ChangesHands):
            self._alter(change.hero, player=change.player, player_id=change.player_id)
        else:
            self._alter(change.hero, sits_out=isinstance(change, e.SitsOut))

    def _change_hero(self, change: e.Gains | e.Loses | e.Gives | e.Learns | e.Forgets | e.Capacity) -> None:
        hero = self.sheet.heroes[change.hero]
        match change:
            case e.Gains():
                self._give(hero.id, change.gear)
            case e.Loses():
                self._take(hero.id, change.name)
            case e.Gives():
                if self._is_known(change.to) and (gear := self._take(hero.id, change.name, "Q61")):
                    self._give(change.to, gear)
            case e.Learns():
                self._learn(hero.id, change.action)
            case e.Forgets():
                self._alter(hero.id, advanced=tuple(kind for kind in hero.advanced if kind != change.action))
            case e.Capacity():
                self._alter(hero.id, capacity=min(max(1, hero.capacity + change.by), e.MOST_CAPACITY))

    def _change_pool(self, change: e.ToPool | e.FromPool | e.Slain) -> None:
        pool, slain, name = self.sheet.pool, self.sheet.slain, change.name
        if isinstance(change, e.Slain):
            self._set(pool=_without(pool, name), slain=(*_without(slain, name), name)[-limits.LIST_LENGTH :])
        elif isinstance(change, e.FromPool):
            if _without(pool, name) == pool:
                self._warn(say("“{card}” is not in the campaign pool.", card=name))
            self._set(pool=_without(pool, name))
        elif len(pool) >= limits.LIST_LENGTH:
            self._warn(say("The campaign pool has no room for “{card}”.", card=name))
        else:
            if _without(slain, name) != slain:
                self._warn(say("“{card}” was defeated, and does not return to the pool.", card=name), "Q61")
            self._set(pool=(*pool, name))

    def _learn(self, id: str, action: ActionKind) -> None:
        hero = self.sheet.heroes[id]
        if action in hero.advanced:
            self._warn(say("{hero} has the advanced {action} already.", hero=hero.name, action=ACTIONS[action]), "Q58")
        self._alter(id, advanced=tuple(kind for kind in ACTION_KINDS if kind in (*hero.advanced, action)))

    def _give(self, id: str, gear: Gear) -> None:
        hero = self.sheet.heroes[id]
        if len(hero.gear) >= limits.LIST_LENGTH:
            self._warn(say("The sheet has no room for more gear of {hero}.", hero=hero.name))
        else:
            self._alter(id, gear=(*hero.gear, gear))

    def _take(self, id: str, name: str, rule: str | None = None) -> Gear | None:
        hero = self.sheet.heroes[id]
        for place, gear in enumerate(hero.gear):
            if same(gear.name, name):
                self._alter(id, gear=(*hero.gear[:place], *hero.gear[place + 1 :]))
                return gear
        self._warn(say("{hero} does not have “{gear}”.", hero=hero.name, gear=name), rule)
        return None

    def _is_known(self, id: str) -> bool:
        if id not in self.sheet.heroes:
            self._warn(say("{hero} is not on the sheet.", hero=id))
        return id in self.sheet.heroes

    def _alter(self, id: str, **values: Any) -> None:
        self._set(heroes={**self.sheet.heroes, id: replace(self.sheet.heroes[id], **values)})

    def _set(self, **values: Any) -> None:
        self.sheet = replace_sheet(self.sheet, **values)

    def _warn(self, words: Words, rule: str | None = None) -> None:
        self.breaches.append(Breach(words, rule))
