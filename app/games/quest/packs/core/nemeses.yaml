# A nemesis may come back in a later quest through the pool, so none relies on its own quest's counter.
enemies:
  rat_bishop:
    name: {en: Rat Bishop, de: Rattenbischof}
    icon: seated-mouse
    flavour:
      en: "His flock is beyond counting, and has eaten the hymn books."
      de: "Seine Gemeinde ist zahllos und hat die Gesangbücher gefressen."
    tier: 1
    rank: nemesis
    health: 11
    attack: 3
    bar: [advance, inflict, sicken]
    triggers: [{at: nemesis_symbol, effects: [{do: wound}]}]
    copies: 1
    quest_only: true
  wax_widow:
    name: {en: Wax Widow, de: Wachswitwe}
    icon: candle-skull
    flavour:
      en: "She lit a candle for every lost miner, and ran together with them."
      de: "Für jeden Verschütteten zündete sie eine Kerze an. Nun ist sie selbst eine."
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
    flavour:
      en: "If it shines, it is his. He has been polishing things all night."
      de: "Was glänzt, gehört ihm. Notfalls poliert er es vorher."
    tier: 2
    rank: nemesis
    health: 12
    attack: 3
    bar: [hunt, inflict, bleed]
    triggers: [{at: nemesis_symbol, effects: [{do: lose_tokens, amount: 2}, {do: wound}]}]
    copies: 1
    quest_only: true
  slag_marshal:
    name: {en: Slag Marshal, de: Aschemarschall}
    icon: black-knight-helm
    flavour:
      en: "Poured from the dregs of five bells, and bitter about it."
      de: "Aus dem Abfall von fünf Glocken gegossen, und entsprechend verbittert."
    tier: 2
    rank: nemesis
    health: 11
    attack: 3
    resilience: 1
    traits: [guard]
    bar: [advance, inflict]
    triggers: [{at: nemesis_symbol, effects: [{do: spawn, where: shadows}]}]
    copies: 1
    quest_only: true
  bellfounder:
    name: {en: Bellfounder, de: Gießmeisterin}
    icon: crowned-skull
    flavour:
      en: "Payable within thirty days, it said."
      de: "Zahlbar binnen dreißig Tagen, stand darauf."
    tier: 3
    rank: nemesis
    health: 24
    attack: 4
    resilience: 1
    bar: [advance, inflict, daze]
    triggers: [{at: nemesis_symbol, effects: [{do: wound, hero: each}]}]
    copies: 1
    quest_only: true
  ember_wyrm:
    name: {en: Ember Wyrm, de: Glutdrache}
    icon: dragon-head
    flavour:
      en: "The furnaces were never lit. They were built around him."
      de: "Die Öfen hat nie jemand angezündet. Man hat sie um ihn herum gebaut."
    tier: 3
    rank: nemesis
    health: 20
    attack: 3
    attack_bonus: {per: own_wounds, most: 2}
    bar: [hunt, inflict]
    triggers: [{at: nemesis_symbol, effects: [{do: wound, amount: 2}, {do: become, condition: bleeding}]}]
    copies: 1
    quest_only: true
  the_echo:
    name: {en: Old Echo, de: Altes Echo}
    icon: screaming
    flavour:
      en: "Whatever you give, you get back. Get back. Back."
      de: "Wie du mir, so ich dir. Ich dir. Dir."
    tier: 3
    rank: nemesis
    health: 15
    attack: 3
    bar: [inflict, retreat]
    triggers:
      - {at: wounded, effects: [{do: wound, amount: {per: successes, most: 2}}]}
      - {at: nemesis_symbol, effects: [{do: enemy_inflicts}]}
    copies: 1
    quest_only: true
