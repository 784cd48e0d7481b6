enemies:
  # Tier 1: what moved in when the miners left.
  pit_rats:
    name: {en: Pit Rats, de: Grubenratten}
    icon: rat
    tier: 1
    health: 2
    attack: 1
    bar: [advance, inflict]
    passives: [{action: rest, dice: -1}]
  goblin_archer:
    name: {en: Goblin Archer, de: Goblinschütze}
    icon: goblin-head
    tier: 1
    health: 2
    attack: 1
    bar: [retreat, inflict]
  ash_wolf:
    name: {en: Ash Wolf, de: Aschewolf}
    icon: wolf-head
    tier: 1
    health: 3
    attack: 2
    bar: [hunt, inflict]
  belfry_bats:
    name: {en: Belfry Bats, de: Flatterschwarm}
    icon: swamp-bat
    tier: 1
    health: 2
    attack: 1
    traits: [elusive]
    bar: [advance, inflict, daze]
  slag_beetle:
    name: {en: Slag Beetle, de: Schlackekäfer}
    icon: scarab-beetle
    tier: 1
    health: 2
    attack: 2
    resilience: 1
    bar: [advance, inflict]
  puffcap:
    name: {en: Puffcap, de: Stinkbovist}
    icon: spotted-mushroom
    tier: 1
    health: 3
    attack: 1
    bar: [advance, inflict]
    triggers: [{at: defeated, effects: [{do: become, condition: sickened}]}]
  lamp_thief:
    name: {en: Lamp Thief, de: Lampendieb}
    icon: bandit
    tier: 1
    health: 3
    attack: 1
    bar: [inflict, {do: lose_progress}, retreat]
    triggers: [{at: defeated, effects: [{do: progress, amount: 2}]}]
  shaft_spider:
    name: {en: Shaft Spider, de: Schachtspinne}
    icon: hanging-spider
    tier: 1
    health: 3
    attack: 1
    bar: [advance, inflict]
    triggers: [{at: engages, effects: [{do: become, condition: bleeding}]}]
  goblin_foreman:
    name: {en: Goblin Foreman, de: Goblinsteiger}
    icon: goblin
    tier: 1
    rank: elite
    health: 5
    attack: 2
    traits: [guard]
    bar: [advance, inflict, {do: mend, enemy: each_other}]
    copies: 1
  cave_bear:
    name: {en: Cave Bear, de: Höhlenbär}
    icon: bear-head
    tier: 1
    rank: elite
    health: 6
    attack: 2
    fury: {per: own_wounds, most: 1}
    bar: [advance, inflict]
    copies: 1
  brood_mother:
    name: {en: Brood Mother, de: Brutmutter}
    icon: masked-spider
    tier: 1
    rank: elite
    health: 4
    attack: 2
    bar: [advance, inflict, sicken]
    triggers: [{at: defeated, effects: [{do: spawn, card: shaft_spider, where: shadows}]}]
    copies: 1

  # Tier 2: the shift that never clocked off.
  dead_miner:
    name: {en: Dead Miner, de: Toter Hauer}
    icon: shambling-zombie
    tier: 2
    health: 4
    attack: 2
    traits: [relentless]
    bar: [advance, inflict, {do: mend}]
  powder_goblin:
    name: {en: Powder Goblin, de: Pulvergoblin}
    icon: unlit-bomb
    tier: 2
    health: 3
    attack: 2
    bar:
      - do: if
        when: [in_shadows]
        then: [{do: engage}]
        otherwise: [{do: wound, amount: 4}, {do: banish}]
  knocker:
    name: {en: Knocker, de: Klopfgeist}
    icon: floating-ghost
    tier: 2
    health: 3
    attack: 2
    bar: [inflict, {do: lose_tokens}, retreat]
  rust_leech:
    name: {en: Rust Leech, de: Rostegel}
    icon: leeching-worm
    tier: 2
    health: 4
    attack: 1
    fury: {per: gear, most: 2}
    bar: [advance, inflict]
  bone_sentry:
    name: {en: Bone Sentry, de: Knochenwache}
    icon: skeleton
    tier: 2
    health: 3
    attack: 2
    resilience: 1
    traits: [guard]
    bar: [advance, inflict]
  choir_cultist:
    name: {en: Chorister, de: Chorkultist}
    icon: cultist
    tier: 2
    health: 3
    attack: 2
    bar: [retreat, inflict]
    triggers: [{at: nemesis_symbol, effects: [{do: wound}]}]
  blind_eel:
    name: {en: Blind Eel, de: Blindaal}
    icon: eel
    tier: 2
    health: 3
    attack: 2
    traits: [elusive]
    bar: [hunt, inflict, bleed]
  firedamp:
    name: {en: Firedamp, de: Schlagwetter}
    icon: poison-cloud
    tier: 2
    health: 2
    attack: 2
    bar: [advance, inflict, sicken]
    triggers: [{at: defeated, effects: [{do: damage, enemy: each_engaged}, {do: wound}]}]
  tunnel_troll:
    name: {en: Tunnel Troll, de: Stollentroll}
    icon: troll
    tier: 2
    rank: elite
    health: 7
    attack: 3
    bar: [advance, inflict]
    passives: [{action: explore, dice: -1}]
    copies: 1
  false_cart:
    name: {en: Biting Cart, de: Beißlore}
    icon: mimic-chest
    tier: 2
    rank: elite
    health: 5
    attack: 3
    resilience: 1
    bar: [advance, inflict]
    triggers: [{at: defeated, effects: [{do: treasure}]}]
    copies: 1
  keening_shade:
    name: {en: Keening Shade, de: Klageweib}
    icon: ghost
    tier: 2
    rank: elite
    health: 5
    attack: 2
    bar: [retreat, {do: wound, hero: each, amount: [2, 1, 1]}]
    triggers: [{at: appears, effects: [{do: exhaust_action}]}]
    copies: 1

  # Tier 3: what the foundry makes now.
  cinder_hound:
    name: {en: Cinder Hound, de: Gluthund}
    icon: hound
    tier: 3
    health: 4
    attack: 3
    traits: [relentless]
    bar: [hunt, inflict]
  bronze_guard:
    name: {en: Bronze Guard, de: Bronzewache}
    icon: spartan-helmet
    tier: 3
    health: 4
    attack: 2
    resilience: 1
    bar: [advance, inflict]
    passives: [{cannot: [ranged, spend_tokens]}]
  bellows_imp:
    name: {en: Bellows Imp, de: Balgteufel}
    icon: imp-laugh
    tier: 3
    health: 3
    attack: 2
    bar: [inflict, {do: rouse, enemy: each_engaged}, {do: banish}]
  salamander:
    name: {en: Salamander, de: Feuermolch}
    icon: salamander
    tier: 3
    health: 5
    attack: 2
    bar: [advance, inflict]
    triggers: [{at: wounded, effects: [{do: wound, amount: 2}]}]
  living_slag:
    name: {en: Living Slag, de: Kriechschlacke}
    icon: slime
    tier: 3
    health: 4
    attack: 2
    bar: [advance, inflict]
    triggers: [{at: defeated, effects: [{do: spawn, card: slag_gobbet, where: engaged}]}]
  ash_wraith:
    name: {en: Ash Wraith, de: Aschegeist}
    icon: spectre
    tier: 3
    health: 4
    attack: 2
    traits: [elusive]
    bar: [hunt, inflict]
    passives: [{cannot: [heal]}]
  rivet_gunner:
    name: {en: Rivet Gunner, de: Nietenschütze}
    icon: blunderbuss
    tier: 3
    health: 4
    attack: 2
    bar: [retreat, inflict, bleed]
    triggers: [{at: appears, effects: [{do: wound}]}]
  chain_gang:
    name: {en: Chain Gang, de: Kettentrupp}
    icon: manacles
    tier: 3
    health: 5
    attack: 1
    fury: {per: enemies, most: 3}
    bar: [advance, inflict]
  bell_golem:
    name: {en: Bell Golem, de: Glockengolem}
    icon: metal-golem-head
    tier: 3
    rank: elite
    health: 6
    attack: 3
    resilience: 2
    traits: [guard]
    bar: [advance, inflict]
    triggers: [{at: attacks, effects: [{do: exhaust_action}]}]
    copies: 1
  forge_priest:
    name: {en: Forge Priest, de: Essenpriester}
    icon: warlock-hood
    tier: 3
    rank: elite
    health: 6
    attack: 2
    bar: [retreat, inflict, {do: strike, enemy: each_engaged}]
    copies: 1
  magma_worm:
    name: {en: Magma Worm, de: Magmawurm}
    icon: worm-mouth
    tier: 3
    rank: elite
    health: 7
    attack: 3
    bar: [hunt, inflict]
    passives: [{cannot: [travel], everybody: true}]
    copies: 1

  # Called up by other cards.
  slag_gobbet:
    name: {en: Slag Gobbet, de: Glutklecks}
    icon: gooey-daemon
    tier: 3
    health: 1
    attack: 2
    bar: [advance, inflict, {do: damage}]
    quest_only: true
  sapper:
    name: {en: Sapper, de: Sappeur}
    icon: miner
    tier: 2
    health: 3
    attack: 1
    bar: [retreat, {do: count_down}]
    quest_only: true
