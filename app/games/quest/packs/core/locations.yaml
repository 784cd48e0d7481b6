locations:
  # Tier 1: the upper galleries.
  lamp_room:
    name: {en: Lamp Room, de: Lampenstube}
    icon: old-lantern
    flavour:
      en: "Four hundred hooks, and one lamp still warm."
      de: "Vierhundert Haken, und eine Lampe ist noch warm."
    tier: 1
    explore: 9
    face_up: 2
    face_down: 2
    triggers: [{at: location_phase, effects: [{do: turn_up, enemy: each_shadow}]}]
  rope_bridge:
    name: {en: Rope Bridge, de: Hängebrücke}
    icon: rope-bridge
    flavour:
      en: "Last inspected by somebody very light."
      de: "Zuletzt geprüft von jemand sehr Leichtem."
    tier: 1
    explore: 8
    face_up: 2
    face_down: 2
    triggers: [{at: after_action, action: explore, when: [{is: at_most, n: 1, of: successes}], effects: [{do: wound}]}]
  mushroom_farm:
    name: {en: Mushroom Farm, de: Pilzgarten}
    icon: mushrooms
    flavour:
      en: "Soft, warm, and only slightly breathing."
      de: "Weich, warm, und es atmet auch nur ein bisschen."
    tier: 1
    explore: 9
    face_up: 2
    face_down: 2
    passives: [{action: rest, dice: 1}]
  pay_office:
    name: {en: Pay Office, de: Lohnbüro}
    icon: abacus
    flavour:
      en: "Back in five minutes, says the sign."
      de: "Bin gleich zurück, steht auf dem Schild."
    tier: 1
    explore: 10
    face_up: 2
    face_down: 2
    triggers: [{at: explored, effects: [{do: treasure}]}]
  low_crawl:
    name: {en: Low Crawl, de: Kriechgang}
    icon: cave-entrance
    flavour:
      en: "Mind your head. Mind everything else, too."
      de: "Kopf einziehen. Den Rest am besten auch."
    tier: 1
    explore: 8
    face_up: 3
    face_down: 1
    passives: [{cannot: [ranged]}]
  pony_stable:
    name: {en: Pony Stable, de: Ponystall}
    icon: stable
    flavour:
      en: "The ponies got out. The oats did not."
      de: "Die Ponys sind entkommen. Der Hafer nicht."
    tier: 1
    explore: 9
    face_up: 1
    face_down: 2
    triggers: [{at: location_phase, when: [{is: at_most, n: 0, of: shadows}], effects: [{do: spawn, card: pit_rats, where: shadows}]}]
  canteen:
    name: {en: Canteen, de: Kantine}
    icon: cooking-pot
    flavour:
      en: "The biscuits are as good as they ever were."
      de: "Der Zwieback ist so gut wie eh und je."
    tier: 1
    explore: 10
    face_up: 3
    face_down: 1
    triggers: [{at: explored, effects: [{do: heal, hero: each, amount: [3, 2, 2]}]}]

  # Tier 2: the drowned levels.
  sump:
    name: {en: Black Sump, de: Schwarzer Sumpf}
    icon: swamp
    flavour:
      en: "Everything ends up here. You go first."
      de: "Hier landet alles irgendwann. Nach dir."
    tier: 2
    explore: 10
    face_up: 2
    face_down: 2
    triggers: [{at: arrive, effects: [{do: become, hero: leader, condition: sickened}]}]
  cart_run:
    name: {en: Cart Run, de: Lorenbahn}
    icon: mine-wagon
    flavour:
      en: "Downhill all the way. The brake is a rumour."
      de: "Immer bergab. Die Bremse ist ein Gerücht."
    tier: 2
    explore: 13
    face_up: 2
    face_down: 2
    triggers: [{at: location_phase, effects: [{do: gain_progress, amount: 2}]}]
  powder_store:
    name: {en: Powder Store, de: Pulverkammer}
    icon: barrel
    flavour:
      en: "No naked flames. You are holding a torch."
      de: "Offenes Feuer verboten. Du trägst eine Fackel."
    tier: 2
    explore: 10
    face_up: 3
    face_down: 2
    triggers: [{at: nemesis_symbol, effects: [{do: wound}, {do: damage, enemy: each_engaged, amount: 2}]}]
  ossuary:
    name: {en: Ossuary, de: Beinhaus}
    icon: crypt-entrance
    flavour:
      en: "Spare parts, sorted by size."
      de: "Ersatzteile, nach Größe sortiert."
    tier: 2
    explore: 10
    face_up: 2
    face_down: 2
    triggers: [{at: location_phase, effects: [{do: mend, enemy: each}]}]
  whisper_gallery:
    name: {en: Whisper Gallery, de: Flüstergang}
    icon: echo-ripples
    flavour:
      en: "Good advice carries for miles here."
      de: "Guter Rat trägt hier meilenweit."
    tier: 2
    explore: 11
    face_up: 2
    face_down: 2
    passives: [{action: aid, successes: 1}]
  pump_hall:
    name: {en: Pump Hall, de: Pumpenhalle}
    icon: water-mill
    flavour:
      en: "The water is patient, and rising."
      de: "Das Wasser hat Zeit. Und es steigt."
    tier: 2
    explore: 10
    face_up: 2
    face_down: 2
    triggers: [{at: location_phase, when: [{is: not, fact: explored}], effects: [{do: lose_progress}]}]
  crystal_grotto:
    name: {en: Crystal Grotto, de: Kristallgrotte}
    icon: crystal-cluster
    flavour:
      en: "Every brave deed is reflected a thousand times."
      de: "Jede Heldentat spiegelt sich tausendfach."
    tier: 2
    explore: 11
    face_up: 3
    face_down: 1
    triggers: [{at: kill, effects: [{do: gain_tokens}]}]

  # Tier 3: the foundry.
  blast_furnace:
    name: {en: Blast Furnace, de: Hochofen}
    icon: furnace
    flavour:
      en: "At least it is a dry heat."
      de: "Immerhin ist es eine trockene Hitze."
    tier: 3
    explore: 12
    face_up: 2
    face_down: 2
    triggers: [{at: location_phase, when: [{is: at_most, n: 6, of: progress}], effects: [{do: wound, hero: each}]}]
  hammer_mill:
    name: {en: Hammer Mill, de: Hammerwerk}
    icon: gear-hammer
    flavour:
      en: "Time it right, and the machinery does the work."
      de: "Mit etwas Taktgefühl erledigt die Maschine den Rest."
    tier: 3
    explore: 13
    face_up: 2
    face_down: 2
    passives: [{action: attack, dice: 1}]
  chain_walk:
    name: {en: Chain Walk, de: Kettensteg}
    icon: crossed-chains
    flavour:
      en: "You will need both hands, and wish for a third."
      de: "Du brauchst beide Hände und hättest gern eine dritte."
    tier: 3
    explore: 12
    face_up: 2
    face_down: 1
    triggers: [{at: arrive, effects: [{do: exhaust_action, hero: each}]}]
  mould_pits:
    name: {en: Mould Pits, de: Gussgruben}
    icon: foundry-bucket
    flavour:
      en: "Something is still being poured."
      de: "Hier wird immer noch gegossen."
    tier: 3
    explore: 12
    face_up: 2
    face_down: 1
    triggers: [{at: location_phase, effects: [{do: spawn, card: slag_gobbet, where: engaged}]}]
  ash_desert:
    name: {en: Ash Dunes, de: Aschedünen}
    icon: sandstorm
    flavour:
      en: "Even good ideas sink to the knee."
      de: "Selbst gute Ideen versinken hier bis zum Knie."
    tier: 3
    explore: 13
    face_up: 1
    face_down: 3
    passives: [{cannot: [spend_tokens]}]
  quench_pool:
    name: {en: Quench Pool, de: Löschbecken}
    icon: hot-surface
    flavour:
      en: "Dip it in and it comes out new. Not your hand."
      de: "Was du eintauchst, wird wie neu. Außer deiner Hand."
    tier: 3
    explore: 14
    face_up: 2
    face_down: 2
    triggers: [{at: after_action, action: rest, effects: [{do: restore_gear}]}]
  lava_stair:
    name: {en: Lava Stair, de: Lavatreppe}
    icon: lava
    flavour:
      en: "Fallen enemies make passable stepping stones."
      de: "Gefallene Feinde geben brauchbare Trittsteine ab."
    tier: 3
    explore: 13
    face_up: 2
    face_down: 2
    triggers: [{at: kill, effects: [{do: gain_progress}]}]

  # Named by quests.
  cobweb_cellars:
    name: {en: Cobweb Maze, de: Netzlabyrinth}
    icon: spider-web
    flavour:
      en: "The wine is at the back. So is everything else."
      de: "Der Wein liegt ganz hinten. Alles andere auch."
    tier: 1
    explore: 10
    face_up: [2, 3, 4]
    face_down: 2
    quest_only: true
  rat_chapel:
    name: {en: Rat Chapel, de: Rattenkapelle}
    icon: church
    flavour:
      en: "The bell hangs right above the pulpit, on a well-gnawed rope."
      de: "Die Glocke hängt genau über der Kanzel, an einem angenagten Seil."
    tier: 1
    explore: 8
    face_up: 2
    face_down: 2
    triggers: [{at: explored, effects: [{do: exhaust_enemy, enemy: nemesis}, {do: damage, enemy: nemesis, amount: 3}]}]
    quest_only: true
  candle_crypt:
    name: {en: Candle Crypt, de: Kerzengruft}
    icon: candles
    flavour:
      en: "Sit still for a moment, and the flames all lean one way."
      de: "Wer kurz innehält, sieht alle Flammen in eine Richtung zeigen."
    tier: 1
    explore: 10
    face_up: 2
    face_down: 2
    triggers: [{at: after_action, action: rest, effects: [{do: draw_exploration}]}]
    quest_only: true
  last_siding:
    name: {en: Last Siding, de: Abstellgleis}
    icon: railway
    flavour:
      en: "Even a getaway runs out of rails."
      de: "Auch einer Flucht gehen irgendwann die Schienen aus."
    tier: 2
    explore: 11
    face_up: 2
    face_down: 2
    triggers: [{at: arrive, effects: [{do: count_down, amount: 3}]}]
    quest_only: true
  pithead_gate:
    name: {en: Pithead Gate, de: Zechentor}
    icon: medieval-gate
    flavour:
      en: "Somewhere up there is a cauldron of pitch. Find the stairs."
      de: "Irgendwo da oben steht ein Kessel Pech. Sucht die Treppe."
    tier: 2
    explore: 14
    face_up: 3
    face_down: 2
    triggers: [{at: explored, effects: [{do: damage, enemy: each, amount: 2}]}]
    quest_only: true
  great_belfry:
    name: {en: Hanging Belfry, de: Hängeturm}
    icon: ringing-bell
    flavour:
      en: "A tower built downwards, over a lake of fire."
      de: "Ein Turm, nach unten gebaut, über einem See aus Feuer."
    tier: 3
    explore: 9
    face_up: 2
    face_down: 2
    triggers: [{at: explored, effects: [{do: become, hero: each, condition: empowered}]}]
    quest_only: true
  bottom:
    name: {en: Rock Bottom, de: Tiefste Sohle}
    icon: underground-cave
    flavour:
      en: "From here, things can only look up. One just did."
      de: "Von hier aus geht es nur noch aufwärts. Falls man euch lässt."
    tier: 3
    explore: 10
    face_up: 1
    face_down: 1
    triggers: [{at: explored, effects: [{do: damage, enemy: nemesis, amount: 5}]}]
    quest_only: true
