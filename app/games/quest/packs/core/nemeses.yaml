# A nemesis may come back in a later quest through the pool, so none relies on its own quest's counter.
enemies:
  rat_bishop:
    name: {en: Rat Bishop, de: Rattenbischof}
    icon: seated-mouse
    tier: 1
    rank: nemesis
    health: 10
    attack: 3
    bar: [advance, inflict, sicken]
    triggers: [{at: nemesis_symbol, effects: [{do: wound}]}]
    copies: 1
    quest_only: true
  wax_widow:
    name: {en: Wax Widow, de: Wachswitwe}
    icon: candle-skull
    tier: 1
    rank: nemesis
    health: 9
    attack: 3
    bar: [inflict, daze, retreat]
    triggers: [{at: nemesis_symbol, effects: [{do: mend, amount: 2}, {do: lose_progress}]}]
    copies: 1
    quest_only: true
  jack_magpie:
    name: {en: Jack Magpie, de: Elsterjakob}
    icon: raven
    tier: 2
    rank: nemesis
    health: 13
    attack: 3
    bar: [hunt, inflict, bleed]
    triggers: [{at: nemesis_symbol, effects: [{do: lose_tokens, amount: 2}, {do: wound}]}]
    copies: 1
    quest_only: true
  slag_marshal:
    name: {en: Slag Marshal, de: Aschemarschall}
    icon: black-knight-helm
    tier: 2
    rank: nemesis
    health: 14
    attack: 4
    resilience: 1
    traits: [guard]
    bar: [advance, inflict]
    triggers: [{at: nemesis_symbol, effects: [{do: spawn, where: shadows}]}]
    copies: 1
    quest_only: true
  bellfounder:
    name: {en: Bellfounder, de: Gießmeisterin}
    icon: crowned-skull
    tier: 3
    rank: nemesis
    health: 18
    attack: 4
    resilience: 1
    bar: [advance, inflict, daze]
    triggers: [{at: nemesis_symbol, effects: [{do: wound, hero: each}]}]
    copies: 1
    quest_only: true
  ember_wyrm:
    name: {en: Ember Wyrm, de: Glutdrache}
    icon: dragon-head
    tier: 3
    rank: nemesis
    health: 18
    attack: 3
    fury: {per: own_wounds, most: 2}
    bar: [hunt, inflict]
    triggers: [{at: nemesis_symbol, effects: [{do: wound, amount: 2}, {do: become, condition: bleeding}]}]
    copies: 1
    quest_only: true
  the_echo:
    name: {en: Old Echo, de: Altes Echo}
    icon: screaming
    tier: 3
    rank: nemesis
    health: 15
    attack: 3
    bar: [inflict, retreat]
    triggers:
      - {at: wounded, effects: [{do: wound, amount: {per: successes, most: 2}}]}
      - {at: nemesis_symbol, effects: [{do: strike}]}
    copies: 1
    quest_only: true
