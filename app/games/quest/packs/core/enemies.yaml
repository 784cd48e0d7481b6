enemies:
  # Tier 1: what moved in when the miners left.
  pit_rats:
    name: {en: Rat Pack, de: Rattenmeute}
    icon: rat
    flavour:
      en: "It waits until you sit down."
      de: "Sie wartet, bis du dich hinsetzt."
    tier: 1
    health: 2
    attack: 1
    bar: [advance, inflict]
    passives: [{action: rest, dice: -1}]
  goblin_archer:
    name: {en: Goblin Archer, de: Goblinschütze}
    icon: goblin-head
    flavour:
      en: "Brave at any distance over thirty paces."
      de: "Ab dreißig Schritt Abstand kennt er keine Furcht."
    tier: 1
    health: 2
    attack: 1
    bar: [retreat, inflict]
  ash_wolf:
    name: {en: Ash Wolf, de: Aschewolf}
    icon: wolf-head
    flavour:
      en: "It can hear a limp through solid rock."
      de: "Ein Hinken hört er durch massiven Fels."
    tier: 1
    health: 3
    attack: 2
    bar: [hunt, inflict]
  belfry_bats:
    name: {en: Bat Swarm, de: Flatterschwarm}
    icon: swamp-bat
    flavour:
      en: "Three hundred years of quiet, and now this."
      de: "Dreihundert Jahre Ruhe, und dann das."
    tier: 1
    health: 2
    attack: 1
    traits: [elusive]
    bar: [advance, inflict, daze]
  slag_beetle:
    name: {en: Slag Beetle, de: Schlackekäfer}
    icon: scarab-beetle
    flavour:
      en: "Miners used the shells as helmets. Some were still occupied."
      de: "Die Panzer dienten als Helme. Manche waren noch bewohnt."
    tier: 1
    health: 2
    attack: 2
    resilience: 1
    bar: [advance, inflict]
  puffcap:
    name: {en: Puffcap, de: Stinkbovist}
    icon: spotted-mushroom
    flavour:
      en: "Whatever you do, don't hit it. Oh."
      de: "Bloß nicht draufhauen. Oh."
    tier: 1
    health: 3
    attack: 1
    bar: [advance, inflict]
    triggers: [{at: defeated, effects: [{do: become, condition: sickened}]}]
  lamp_thief:
    name: {en: Lamp Thief, de: Lampendieb}
    icon: hooded-figure
    flavour:
      en: "He knows the way. He has all the signposts."
      de: "Er kennt den Weg. Er hat ja alle Wegweiser."
    tier: 1
    health: 3
    attack: 1
    bar: [inflict, {do: lose_progress}, retreat]
    triggers: [{at: defeated, effects: [{do: gain_progress, amount: 2}]}]
  shaft_spider:
    name: {en: Shaft Spider, de: Schachtspinne}
    icon: hanging-spider
    flavour:
      en: "She drops in unannounced."
      de: "Sie kommt gern unangemeldet vorbei. Von oben."
    tier: 1
    health: 3
    attack: 1
    bar: [advance, inflict]
    triggers: [{at: engages, effects: [{do: become, condition: bleeding}]}]
  goblin_foreman:
    name: {en: Goblin Foreman, de: Goblinsteiger}
    icon: goblin
    flavour:
      en: "Nobody dies on his shift without filling in the form."
      de: "In seiner Schicht stirbt keiner ohne Antrag."
    tier: 1
    rank: elite
    health: 5
    attack: 2
    traits: [guard]
    bar: [advance, inflict, {do: mend, enemy: each_other}]
  cave_bear:
    name: {en: Cave Bear, de: Höhlenbär}
    icon: bear-head
    flavour:
      en: "Merely grumpy, until the first scratch."
      de: "Bis zum ersten Kratzer ist er nur mürrisch."
    tier: 1
    rank: elite
    health: 6
    attack: 2
    attack_bonus: {per: own_wounds, most: 1}
    bar: [advance, inflict]
  brood_mother:
    name: {en: Brood Mother, de: Brutmutter}
    icon: masked-spider
    flavour:
      en: "The eldest still lives at home."
      de: "Die Älteste wohnt noch zu Hause."
    tier: 1
    rank: elite
    health: 4
    attack: 2
    bar: [advance, inflict]
    passives: [{cannot: [progress]}]
    triggers: [{at: defeated, effects: [{do: spawn, card: shaft_spider, where: shadows}]}]

  # Tier 2: the shift that never clocked off.
  dead_miner:
    name: {en: Dead Miner, de: Toter Hauer}
    icon: shambling-zombie
    flavour:
      en: "Nobody ever blew the whistle for the end of his shift."
      de: "Niemand hat ihm je Feierabend gepfiffen."
    tier: 2
    health: 4
    attack: 2
    copies: 3
    traits: [relentless]
    bar: [advance, inflict, {do: mend}]
  powder_goblin:
    name: {en: Powder Goblin, de: Pulvergoblin}
    icon: unlit-bomb
    flavour:
      en: "A short fuse and a shorter career."
      de: "Kurze Lunte, kürzere Laufbahn."
    tier: 2
    health: 3
    attack: 2
    copies: 3
    bar:
      - do: if
        when: [in_shadows]
        then: [{do: engage}]
        otherwise: [{do: wound, amount: 4}, {do: banish}]
  knocker:
    name: {en: Knocker, de: Klopfgeist}
    icon: floating-ghost
    flavour:
      en: "Knock, knock. Never ask."
      de: "Es klopft. Frag nicht, wer da ist."
    tier: 2
    health: 3
    attack: 2
    copies: 3
    bar: [inflict, {do: lose_tokens}, retreat]
  rust_leech:
    name: {en: Rust Leech, de: Rostegel}
    icon: leeching-worm
    flavour:
      en: "The better you are dressed, the hungrier it gets."
      de: "Je besser du gerüstet bist, desto größer sein Appetit."
    tier: 2
    health: 4
    attack: 1
    copies: 3
    attack_bonus: {per: gear, most: 2}
    bar: [advance, inflict]
  bone_sentry:
    name: {en: Bone Sentry, de: Knochenwache}
    icon: skeleton
    flavour:
      en: "The password died with the sergeant."
      de: "Die Parole hat der Feldwebel mit ins Grab genommen."
    tier: 2
    health: 3
    attack: 2
    copies: 3
    resilience: 1
    traits: [guard]
    bar: [advance, inflict]
  choir_cultist:
    name: {en: Chorister, de: Chorkultist}
    icon: cowled
    flavour:
      en: "He came for the singing and stayed for the doom."
      de: "Er kam zum Singen und blieb zum Weltuntergang."
    tier: 2
    health: 3
    attack: 2
    copies: 3
    bar: [retreat, inflict]
    triggers: [{at: nemesis_symbol, effects: [{do: wound}]}]
  blind_eel:
    name: {en: Blind Eel, de: Blindaal}
    icon: eel
    flavour:
      en: "It has never seen a hero. It has tasted several."
      de: "Gesehen hat er noch keinen Helden. Gekostet schon."
    tier: 2
    health: 3
    attack: 2
    copies: 3
    traits: [elusive]
    bar: [hunt, inflict, bleed]
  firedamp:
    name: {en: Firedamp, de: Schlagwetter}
    icon: poison-cloud
    flavour:
      en: "A bad smell with a grudge."
      de: "Dicke Luft, und nachtragend dazu."
    tier: 2
    health: 2
    attack: 2
    copies: 3
    bar: [advance, inflict, sicken]
    triggers: [{at: defeated, effects: [{do: damage, enemy: each_engaged}, {do: wound}]}]
  tunnel_troll:
    name: {en: Tunnel Troll, de: Stollentroll}
    icon: troll
    flavour:
      en: "Exactly as wide as the tunnel."
      de: "Genau so breit wie der Stollen."
    tier: 2
    rank: elite
    health: 7
    attack: 3
    bar: [advance, inflict]
    passives: [{action: explore, dice: -1}]
  false_cart:
    name: {en: Biting Cart, de: Beißlore}
    icon: mimic-chest
    flavour:
      en: "The ore is real. So are the teeth."
      de: "Das Erz ist echt. Die Zähne auch."
    tier: 2
    rank: elite
    health: 5
    attack: 3
    resilience: 1
    bar: [advance, inflict]
    triggers: [{at: defeated, effects: [{do: treasure}]}]
  keening_shade:
    name: {en: Keening Shade, de: Klageweib}
    icon: ghost
    flavour:
      en: "She mourns you in advance."
      de: "Sie beweint euch schon mal vorab."
    tier: 2
    rank: elite
    health: 5
    attack: 2
    bar: [retreat, {do: wound, hero: each, amount: [2, 1, 1]}]
    triggers: [{at: appears, effects: [{do: exhaust_action}]}]

  # Tier 3: what the foundry makes now.
  cinder_hound:
    name: {en: Cinder Hound, de: Gluthund}
    icon: hound
    flavour:
      en: "Follows you home, then burns it down."
      de: "Läuft dir bis nach Hause nach und zündet es an."
    tier: 3
    health: 4
    attack: 3
    copies: 3
    traits: [relentless]
    bar: [hunt, inflict]
  bronze_guard:
    name: {en: Bronze Guard, de: Bronzewache}
    icon: spartan-helmet
    flavour:
      en: "Cast in one piece, opinions included."
      de: "Aus einem Guss, samt Ansichten."
    tier: 3
    health: 4
    attack: 2
    copies: 3
    resilience: 1
    bar: [advance, inflict]
    passives: [{cannot: [ranged, spend_tokens]}]
  bellows_imp:
    name: {en: Bellows Imp, de: Balgteufel}
    icon: imp-laugh
    flavour:
      en: "One good puff, and off to spread the word."
      de: "Einmal kräftig Wind machen, dann nichts wie weg."
    tier: 3
    health: 3
    attack: 2
    copies: 3
    bar: [retreat, inflict, {do: ready_enemy, enemy: each_engaged}]
  salamander:
    name: {en: Salamander, de: Feuermolch}
    icon: salamander
    flavour:
      en: "Finish it at one blow, or wear gloves."
      de: "Triff beim ersten Mal richtig oder trag Handschuhe."
    tier: 3
    health: 5
    attack: 2
    copies: 3
    bar: [advance, inflict]
    triggers: [{at: wounded, effects: [{do: wound, amount: 2}]}]
  living_slag:
    name: {en: Living Slag, de: Kriechschlacke}
    icon: slime
    flavour:
      en: "There is always a bit left over."
      de: "Ein Rest bleibt immer."
    tier: 3
    health: 4
    attack: 2
    copies: 3
    bar: [advance, inflict]
    triggers: [{at: defeated, effects: [{do: spawn, card: slag_gobbet, where: engaged}]}]
  ash_wraith:
    name: {en: Ash Wraith, de: Aschegeist}
    icon: spectre
    flavour:
      en: "Wounds will not close while it is watching."
      de: "Solange er zusieht, schließt sich keine Wunde."
    tier: 3
    health: 4
    attack: 2
    copies: 3
    traits: [elusive]
    bar: [hunt, inflict]
    passives: [{cannot: [heal]}]
  rivet_gunner:
    name: {en: Rivet Gunner, de: Nietenschütze}
    icon: blunderbuss
    flavour:
      en: "He likes things to stay where they are."
      de: "Bei ihm bleibt alles, wo es ist. Für immer."
    tier: 3
    health: 4
    attack: 2
    copies: 3
    bar: [retreat, inflict, bleed]
    triggers: [{at: appears, effects: [{do: wound}]}]
  chain_gang:
    name: {en: Chain Gang, de: Kettentrupp}
    icon: manacles
    flavour:
      en: "They do everything together."
      de: "Sie machen alles gemeinsam."
    tier: 3
    health: 5
    attack: 2
    copies: 3
    resilience: {per: shadows, most: 2}
    bar: [advance, inflict]
  bell_golem:
    name: {en: Bell Golem, de: Glockengolem}
    icon: metal-golem-head
    flavour:
      en: "It strikes on the hour, and in between."
      de: "Er schlägt zur vollen Stunde. Und dazwischen."
    tier: 3
    rank: elite
    health: 6
    attack: 3
    resilience: 2
    traits: [guard]
    bar: [advance, inflict]
    triggers: [{at: attacks, effects: [{do: exhaust_action}]}]
  forge_priest:
    name: {en: Forge Priest, de: Essenpriester}
    icon: warlock-hood
    flavour:
      en: "His sermons move the congregation. Towards you."
      de: "Seine Predigt bewegt die Gemeinde. In deine Richtung."
    tier: 3
    rank: elite
    health: 6
    attack: 2
    bar: [retreat, inflict, {do: enemy_inflicts, enemy: each_engaged}]
  magma_worm:
    name: {en: Magma Worm, de: Magmawurm}
    icon: worm-mouth
    flavour:
      en: "That was not the exit."
      de: "Das war nicht der Ausgang."
    tier: 3
    rank: elite
    health: 7
    attack: 3
    bar: [hunt, inflict]
    passives: [{cannot: [travel], everybody: true}]

  # Called up by other cards.
  slag_gobbet:
    name: {en: Slag Gobbet, de: Glutklecks}
    icon: gooey-daemon
    flavour:
      en: "Small, furious and cooling fast."
      de: "Klein, wütend und bald erkaltet."
    tier: 3
    health: 1
    attack: 2
    bar: [advance, inflict, {do: damage}]
    quest_only: true
  sapper:
    name: {en: Sapper, de: Sappeur}
    icon: miner
    flavour:
      en: "He has nothing against you. Only against the gate."
      de: "Gegen dich hat er nichts. Nur gegen das Tor."
    tier: 2
    health: 3
    attack: 1
    bar: [retreat, {do: count_down}]
    quest_only: true
