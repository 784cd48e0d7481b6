name: The Drowned Mill

enemies:
  mill_hag:                      # the card's id: small letters, digits and _
    name: Mill Hag
    icon: witch-face
    tier: 1
    rank: nemesis
    health: [16, 20, 24]         # for parties of two, three and four
    attack: 3
    bar: [advance, inflict]      # what she does in the enemy phase
    triggers:
      - at: attacks
        effects:
          - {do: become, condition: sickened}
  sluice_eel:
    name: {en: Sluice Eel, de: Wehraal}   # one language is enough, but you may give more
    icon: eel
    tier: 1
    health: 3
    attack: 1
    bar: [advance, inflict]
    copies: 4
    quest_only: true

locations:
  wheel_pit:
    name: Wheel Pit
    icon: water-mill
    flavour: "The wheel turns: there is no water."   # text with a colon needs quotes
    tier: 1
    explore: 8
    face_up: 1
    face_down: 2
    quest_only: true

exploration:
  dry_loft:
    name: Dry Loft
    icon: bread
    effects:
      - {do: heal, hero: each, amount: 1}

gear:
  boat_hook:
    name: Boat Hook
    icon: halberd
    kind: weapon
    passives:
      - {action: attack, dice: 1}

quests:
  drowned_mill:
    name: The Drowned Mill
    icon: windmill
    flavour: Find out who is grinding at night.
    story: Nobody has brought grain to the mill for years. So where does the flour come from?
    tier: 1
    nemeses: [mill_hag]
    stages:
      - enemies: {sluice_eel: 4}
        standard: 8              # and eight more of this tier, at random
        locations: [random, random, wheel_pit]
    triggers:
      - at: arrive
        when: [last_location]
        effects:
          - {do: summon}
    peril:
      track: [plain, plain, amber, plain, plain, amber, plain, plain, plain, red]
      effects:
        amber: [{do: spawn, card: sluice_eel}]
        red: [{do: wound, hero: each, amount: 3}]
    victory: {when: [nemesis_defeated], at_once: true}

campaigns:
  high_water:
    name: High Water
    story: It begins at the mill, and ends under the mountain.
    quests: [drowned_mill, first_bell]   # the second is a built-in one
