quests:
  tutorial:
    name: {en: Cellar Trouble, de: Ärger im Keller}
    icon: cellar-barrels
    tier: 1
    tutorial: true
    stages:
      - enemies: {pit_rats: 2, goblin_archer: 2, ash_wolf: 2}
        locations: [cobweb_cellars]
    remove_exploration: [strongbox, cursed_stone, cannon]
    victory: {when: [explored, {is: at_most, n: 0, of: enemies}]}

  # The crawl.
  first_bell:
    name: {en: First Bell, de: Erstes Läuten}
    icon: ringing-bell
    tier: 1
    nemeses: [rat_bishop]
    stages:
      - enemies: {pit_rats: 2}
        standard: 11
        elite: 2
        locations: [random, random, rat_chapel]
        begins: [{do: summon, where: lair}]
    triggers:
      - {at: arrive, when: [last_location, nemesis_in_lair], effects: [{do: repel, enemy: nemesis}]}
    peril:
      track: [plain, plain, amber, plain, amber, plain, violet, plain, amber, plain, violet, red]
      effects:
        amber: [{do: spawn, amount: 2}]
        violet: [{do: spawn, card: pit_rats, where: engaged}, {do: become, condition: sickened}]
        red: [{do: wound, hero: each, amount: {per: round}}]
    victory: {when: [nemesis_defeated], at_once: true}
    reward:
      effects: [{do: to_pool, cards: [crozier, tattle_clapper, mitre]}]
    penalty:
      effects: [{do: to_pool, cards: [rat_bishop, grateful_town]}]

  # The search.
  widows_wake:
    name: {en: Widow's Wake, de: Totenwache}
    icon: candle-flame
    tier: 1
    nemeses: [wax_widow]
    stages:
      - standard: 13
        elite: 3
        locations: [random, random, random, candle_crypt]
    add_exploration: [wax_trail]
    counter: {name: {en: Clues, de: Spuren}, icon: magnifying-glass}
    triggers:
      - {at: explored, effects: [{do: count_up}]}
      - {at: after_action, action: explore, when: [{is: at_least, n: 4, of: successes}], effects: [{do: count_up}]}
    peril:
      track: [plain, amber, plain, violet, plain, amber, plain, amber, plain, amber, plain, amber, red]
      effects:
        amber: [{do: spawn, amount: 2}]
        violet: [{do: summon, where: shadows}]
        red: [{do: lose}]
    victory: {when: [{is: at_least, n: 9, of: counter}]}
    reward:
      effects: [{do: grant, cards: [widows_veil, undying_candle, snuffer]}, {do: to_pool, cards: [wax_widow]}]
    penalty:
      effects: [{do: to_pool, cards: [wax_widow, tinnitus]}, {do: treasure}]
    outfit: {advanced: 1, capacity: 2, gear: 1}

  # The chase.
  runaway_bell:
    name: {en: Runaway Bell, de: Glockenraub}
    icon: run
    tier: 2
    nemeses: [jack_magpie]
    stages:
      - standard: 13
        elite: 2
        locations: [cart_run, random, random, last_siding]
        begins: [{do: summon, where: lair}]
    counter: {name: {en: Head start, de: Vorsprung}, icon: sprint, start: 6}
    triggers:
      - {at: explored, effects: [{do: count_down, amount: 3}]}
      - at: location_phase
        when: [nemesis_in_lair]
        effects:
          - do: if
            when: [{is: at_most, n: 0, of: counter}]
            then: [{do: engage, enemy: nemesis}]
            otherwise: [{do: count_up}]
    peril:
      track: [plain, plain, amber, plain, violet, plain, amber, plain, violet, plain, amber, plain, plain, red]
      effects:
        amber: [{do: spawn, amount: 2}]
        violet: [{do: to_lair, enemy: nemesis}, {do: wound, hero: each}]
        red: [{do: lose}]
    victory: {when: [nemesis_defeated], at_once: true}
    defeat: [{when: [{is: at_least, n: 10, of: counter}]}]
    reward:
      effects: [{do: to_pool, cards: [magpie_boots, skeleton_key, peal_bow, magpie_hoard]}]
    penalty:
      effects: [{do: to_pool, cards: [jack_magpie]}, {do: gain_capacity}]
    outfit: {advanced: 2, capacity: 2, gear: 2}

  # The defence.
  long_night:
    name: {en: Long Night, de: Lange Nacht}
    icon: defensive-wall
    tier: 2
    nemeses: [slag_marshal]
    stages:
      - standard: 15
        elite: 3
        locations: [pithead_gate]
    counter: {name: {en: Gate, de: Tor}, icon: gate, start: 10}
    triggers:
      - {at: location_phase, effects: [{do: count_down, amount: {per: enemies}}, {do: spawn, amount: 2}]}
      - {at: after_action, action: explore, effects: [{do: count_up}]}
    peril:
      track: [plain, plain, amber, plain, amber, plain, violet, plain, amber, plain, red]
      effects:
        amber: [{do: spawn, card: sapper, where: shadows}]
        violet: [{do: summon, where: engaged}]
        red: [{do: wound, hero: each, amount: 2}]
    victory: {when: [{is: at_least, n: 10, of: round}]}
    defeat: [{when: [{is: at_most, n: 0, of: counter}], at_once: true}]
    reward:
      effects:
        - {do: grant, cards: [marshal_plate, storm_hammer, town_banner]}
        - {do: to_pool, cards: [slag_marshal, militia]}
    penalty:
      effects: [{do: to_pool, cards: [slag_marshal, smoke]}, {do: lose_gear}]
    outfit: {advanced: 3, capacity: 3, gear: 3}

  # The final battle.
  last_word:
    name: {en: Last Word, de: Letztes Wort}
    icon: volcano
    tier: 3
    nemeses: [bellfounder]
    open_lair: true
    stages:
      - standard: 14
        elite: 3
        locations: [random, random, great_belfry]
        begins: [{do: summon, where: lair}]
    triggers:
      - {at: location_phase, when: [nemesis_in_lair], effects: [{do: mend, enemy: nemesis, amount: 6}]}
      - {at: arrive, when: [last_location], effects: [{do: engage, enemy: nemesis}]}
    peril:
      track: [plain, plain, amber, plain, violet, plain, amber, plain, violet, plain, amber, plain, red]
      effects:
        amber: [{do: spawn, amount: 2}]
        violet: [{do: each_hero, effects: [{do: wound}, {do: exhaust_action}]}]
        red: [{do: lose}]
    victory: {when: [nemesis_defeated], at_once: true}
    outfit: {advanced: 4, capacity: 4, gear: 4}

  expert:
    name: {en: Straight Down, de: Immer abwärts}
    icon: stairs
    nemeses: [slag_marshal, bellfounder, ember_wyrm, the_echo]
    stages:
      - {tier: 1, standard: 6, elite: 1, locations: [random]}
      - tier: 2
        standard: 6
        elite: 1
        locations: [random]
        begins: [{do: train, hero: each}, {do: gain_capacity, hero: each}]
      - tier: 3
        standard: 7
        elite: 1
        locations: [random, bottom]
        begins: [{do: train, hero: each}, {do: gain_capacity, hero: each}]
    triggers:
      - {at: explored, effects: [{do: treasure}]}
      - {at: arrive, when: [last_location], effects: [{do: summon, where: shadows}]}
    peril:
      track: [plain, plain, plain, amber, plain, plain, amber, plain, plain, amber, plain, plain, plain, plain, red]
      effects:
        amber: [{do: spawn}]
        red: [{do: wound, hero: each, amount: {per: round}}]
    victory: {when: [nemesis_defeated], at_once: true}

campaigns:
  five_bells:
    name: {en: The Five Bells, de: Die fünf Glocken}
    story: {en: "Something is ringing the five sunken bells.", de: "Etwas läutet die fünf versunkenen Glocken."}
    quests: [first_bell, widows_wake, runaway_bell, long_night, last_word]
