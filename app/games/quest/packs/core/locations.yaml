locations:
  # Tier 1: the upper galleries.
  lamp_room:
    name: {en: Lamp Room, de: Lampenstube}
    icon: old-lantern
    tier: 1
    explore: 7
    face_up: 2
    face_down: 2
    triggers: [{at: location_phase, effects: [{do: expose, enemy: each_shadow}]}]
  rope_bridge:
    name: {en: Rope Bridge, de: Hängebrücke}
    icon: rope-bridge
    tier: 1
    explore: 6
    face_up: 2
    face_down: 2
    triggers: [{at: after_action, action: explore, when: [{is: at_most, n: 1, of: successes}], effects: [{do: wound}]}]
  mushroom_farm:
    name: {en: Mushroom Farm, de: Pilzgarten}
    icon: mushrooms
    tier: 1
    explore: 7
    face_up: 2
    face_down: 2
    passives: [{action: rest, dice: 1}]
  pay_office:
    name: {en: Pay Office, de: Lohnbüro}
    icon: abacus
    tier: 1
    explore: 8
    face_up: 2
    face_down: 2
    triggers: [{at: explored, effects: [{do: treasure}]}]
  low_crawl:
    name: {en: Low Crawl, de: Kriechgang}
    icon: cave-entrance
    tier: 1
    explore: 6
    face_up: 3
    face_down: 1
    passives: [{cannot: [ranged]}]
  pony_stable:
    name: {en: Pony Stable, de: Ponystall}
    icon: stable
    tier: 1
    explore: 7
    face_up: 1
    face_down: 2
    triggers: [{at: location_phase, when: [{is: at_most, n: 0, of: shadows}], effects: [{do: spawn, card: pit_rats, where: shadows}]}]
  canteen:
    name: {en: Canteen, de: Kantine}
    icon: cooking-pot
    tier: 1
    explore: 8
    face_up: 3
    face_down: 1
    triggers: [{at: explored, effects: [{do: heal, hero: each, amount: [3, 2, 2]}]}]

  # Tier 2: the drowned levels.
  sump:
    name: {en: Black Sump, de: Schwarzer Sumpf}
    icon: swamp
    tier: 2
    explore: 8
    face_up: 2
    face_down: 2
    triggers: [{at: arrive, effects: [{do: become, hero: leader, condition: sickened}]}]
  cart_run:
    name: {en: Cart Run, de: Lorenbahn}
    icon: mine-wagon
    tier: 2
    explore: 11
    face_up: 2
    face_down: 2
    triggers: [{at: location_phase, effects: [{do: progress, amount: 2}]}]
  powder_store:
    name: {en: Powder Store, de: Pulverkammer}
    icon: barrel
    tier: 2
    explore: 8
    face_up: 3
    face_down: 2
    triggers: [{at: nemesis_symbol, effects: [{do: wound}, {do: damage, enemy: each_engaged, amount: 2}]}]
  ossuary:
    name: {en: Ossuary, de: Beinhaus}
    icon: crypt-entrance
    tier: 2
    explore: 8
    face_up: 2
    face_down: 2
    triggers: [{at: location_phase, effects: [{do: mend, enemy: each}]}]
  whisper_gallery:
    name: {en: Whisper Gallery, de: Flüstergang}
    icon: echo-ripples
    tier: 2
    explore: 9
    face_up: 2
    face_down: 2
    passives: [{action: aid, successes: 1}]
  pump_hall:
    name: {en: Pump Hall, de: Pumpenhalle}
    icon: water-mill
    tier: 2
    explore: 8
    face_up: 2
    face_down: 2
    triggers: [{at: location_phase, when: [{is: not, fact: explored}], effects: [{do: lose_progress}]}]
  crystal_grotto:
    name: {en: Crystal Grotto, de: Kristallgrotte}
    icon: crystal-cluster
    tier: 2
    explore: 9
    face_up: 3
    face_down: 1
    triggers: [{at: kill, effects: [{do: gain_tokens}]}]

  # Tier 3: the foundry.
  blast_furnace:
    name: {en: Blast Furnace, de: Hochofen}
    icon: furnace
    tier: 3
    explore: 8
    face_up: 2
    face_down: 2
    triggers: [{at: location_phase, effects: [{do: wound, hero: each}]}]
  hammer_mill:
    name: {en: Hammer Mill, de: Hammerwerk}
    icon: gear-hammer
    tier: 3
    explore: 10
    face_up: 3
    face_down: 2
    passives: [{action: attack, dice: 1}]
  chain_walk:
    name: {en: Chain Walk, de: Kettensteg}
    icon: crossed-chains
    tier: 3
    explore: 9
    face_up: 2
    face_down: 2
    triggers: [{at: arrive, effects: [{do: exhaust_action, hero: each}]}]
  mould_pits:
    name: {en: Mould Pits, de: Gussgruben}
    icon: foundry-bucket
    tier: 3
    explore: 9
    face_up: 2
    face_down: 1
    triggers: [{at: location_phase, effects: [{do: spawn, card: slag_gobbet, where: engaged}]}]
  ash_desert:
    name: {en: Ash Dunes, de: Aschedünen}
    icon: desert
    tier: 3
    explore: 9
    face_up: 2
    face_down: 3
    passives: [{cannot: [spend_tokens]}]
  quench_pool:
    name: {en: Quench Pool, de: Löschbecken}
    icon: hot-surface
    tier: 3
    explore: 10
    face_up: 3
    face_down: 2
    triggers: [{at: after_action, action: rest, effects: [{do: restore_gear}]}]
  lava_stair:
    name: {en: Lava Stair, de: Lavatreppe}
    icon: lava
    tier: 3
    explore: 9
    face_up: 3
    face_down: 2
    triggers: [{at: kill, effects: [{do: progress}]}]

  # Named by quests.
  cobweb_cellars:
    name: {en: Cobweb Maze, de: Netzlabyrinth}
    icon: spider-web
    tier: 1
    explore: 15
    face_up: [2, 3, 4]
    face_down: 2
    quest_only: true
  rat_chapel:
    name: {en: Rat Chapel, de: Rattenkapelle}
    icon: church
    tier: 1
    explore: 6
    face_up: 1
    face_down: 2
    triggers: [{at: explored, effects: [{do: stun, enemy: nemesis}, {do: damage, enemy: nemesis, amount: 3}]}]
    quest_only: true
  candle_crypt:
    name: {en: Candle Crypt, de: Kerzengruft}
    icon: candles
    tier: 1
    explore: 8
    face_up: 2
    face_down: 2
    triggers: [{at: after_action, action: rest, effects: [{do: draw_exploration}]}]
    quest_only: true
  last_siding:
    name: {en: Last Siding, de: Abstellgleis}
    icon: railway
    tier: 2
    explore: 9
    face_up: 2
    face_down: 2
    triggers: [{at: arrive, effects: [{do: count_down, amount: 3}]}]
    quest_only: true
  pithead_gate:
    name: {en: Pithead Gate, de: Zechentor}
    icon: medieval-gate
    tier: 2
    explore: 12
    face_up: 3
    face_down: 2
    triggers: [{at: explored, effects: [{do: damage, enemy: each, amount: 2}]}]
    quest_only: true
  great_belfry:
    name: {en: Hanging Belfry, de: Hängeturm}
    icon: ringing-bell
    tier: 3
    explore: 10
    face_up: 2
    face_down: 2
    triggers: [{at: explored, effects: [{do: become, hero: each, condition: empowered}]}]
    quest_only: true
  bottom:
    name: {en: Rock Bottom, de: Tiefste Sohle}
    icon: hole
    tier: 3
    explore: 8
    face_up: 1
    face_down: 1
    triggers: [{at: explored, effects: [{do: damage, enemy: nemesis, amount: 5}]}]
    quest_only: true
