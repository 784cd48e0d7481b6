gear:
  # Weapons.
  pickaxe:
    name: {en: Pickaxe, de: Spitzhacke}
    icon: war-pick
    kind: weapon
    passives: [{action: attack, pierce: 2}]
    use: [{do: progress, amount: 2}]
  short_sword:
    name: {en: Short Sword, de: Kurzschwert}
    icon: gladius
    kind: weapon
    passives: [{action: attack, dice: 1}]
  sling:
    name: {en: Sling, de: Schleuder}
    icon: sling
    kind: weapon
    passives: [{action: attack, ranged: true}]
  flail:
    name: {en: Flail, de: Dreschflegel}
    icon: flail
    kind: weapon
    passives: [{action: attack, targets: 2}]
  boar_spear:
    name: {en: Boar Spear, de: Saufeder}
    icon: barbed-spear
    kind: weapon
    passives: [{action: attack, when: [{is: at_most, n: 1, of: engaged}], successes: 1}]
  cleaver:
    name: {en: Cleaver, de: Hackbeil}
    icon: meat-cleaver
    kind: weapon
    triggers: [{at: kill, effects: [{do: gain_tokens}]}]
  crossbow:
    name: {en: Crossbow, de: Armbrust}
    icon: crossbow
    kind: weapon
    use: [{do: damage, enemy: any, amount: 3}]
  frying_pan:
    name: {en: Frying Pan, de: Bratpfanne}
    icon: wok
    kind: weapon
    triggers: [{at: after_action, action: rest, effects: [{do: damage, enemy: engaged}]}]
  sledgehammer:
    name: {en: Sledgehammer, de: Fäustel}
    icon: flat-hammer
    kind: weapon
    passives: [{action: attack, successes: 2}, {action: explore, dice: -1}]
  throwing_knives:
    name: {en: Boot Knives, de: Wurfmesser}
    icon: thrown-daggers
    kind: weapon
    triggers: [{at: arrive, effects: [{do: damage, enemy: any, amount: 2}]}]
  red_poker:
    name: {en: Red-Hot Poker, de: Schürhaken}
    icon: fire-axe
    kind: weapon
    triggers: [{at: after_action, action: attack, when: [{is: at_least, n: 1, of: criticals}], effects: [{do: damage, enemy: each_engaged}]}]

  # Armour.
  leather_apron:
    name: {en: Leather Apron, de: Lederschurz}
    icon: leather-vest
    kind: armour
    passives: [{action: attack, defence: 1}]
  pit_helmet:
    name: {en: Pit Helmet, de: Grubenhelm}
    icon: mining-helmet
    kind: armour
    passives: [{action: explore, defence: 2}]
  boiler_plate:
    name: {en: Boiler Plate, de: Kesselpanzer}
    icon: breastplate
    kind: armour
    passives: [{defence: 2}, {action: aid, dice: -1}]
  spiked_coat:
    name: {en: Spiked Coat, de: Stachelwams}
    icon: spiked-armor
    kind: armour
    triggers: [{at: after_action, when: [{is: at_least, n: 1, of: suffered}], effects: [{do: damage, enemy: engaged}]}]
  soot_cloak:
    name: {en: Soot Cloak, de: Rußmantel}
    icon: cloak
    kind: armour
    use: [{do: repel, enemy: each_engaged}, {do: stun, enemy: each_shadow}]
  quilted_jack:
    name: {en: Quilted Jack, de: Steppjacke}
    icon: armor-vest
    kind: armour
    passives: [{action: rest, successes: 1, defence: 1}]
  captains_coat:
    name: {en: Captain's Coat, de: Steigerrock}
    icon: pirate-coat
    kind: armour
    passives: [{when: [leader], successes: 1}]

  # Accessories.
  pit_lamp:
    name: {en: Pit Lamp, de: Grubenlampe}
    icon: lantern-flame
    kind: accessory
    passives: [{action: explore, dice: 1}]
  plum_brandy:
    name: {en: Plum Brandy, de: Obstler}
    icon: brandy-bottle
    kind: accessory
    use: [{do: heal, amount: 5}]
  blasting_stick:
    name: {en: Blasting Stick, de: Sprengstab}
    icon: dynamite
    kind: accessory
    use: [{do: damage, enemy: each_engaged, amount: 2}]
  tin_whistle:
    name: {en: Tin Whistle, de: Blechpfeife}
    icon: whistle
    kind: accessory
    passives: [{action: aid, successes: 1}]
  old_map:
    name: {en: Old Map, de: Alte Karte}
    icon: treasure-map
    kind: accessory
    triggers: [{at: arrive, effects: [{do: progress}]}]
  egg_timer:
    name: {en: Egg Timer, de: Eieruhr}
    icon: hourglass
    kind: accessory
    use: [{do: delay}]
  smelling_salts:
    name: {en: Smelling Salts, de: Riechsalz}
    icon: vial
    kind: accessory
    use: [{do: cure}, {do: ready_action}, {do: become, condition: empowered}]
  herb_pouch:
    name: {en: Herb Pouch, de: Kräuterbeutel}
    icon: herbs-bundle
    kind: accessory
    triggers: [{at: after_action, action: aid, effects: [{do: heal, hero: most_wounded}]}]
  lucky_horseshoe:
    name: {en: Horseshoe, de: Hufeisen}
    icon: horseshoe
    kind: accessory
    triggers: [{at: after_action, when: [{is: at_most, n: 1, of: successes}], effects: [{do: gain_tokens, amount: 2}]}]
  grapnel:
    name: {en: Grapnel, de: Enterhaken}
    icon: grapple
    kind: accessory
    use: [{do: engage, enemy: shadow}, {do: boost, dice: 2}]
  ear_plugs:
    name: {en: Ear Plugs, de: Ohrstöpsel}
    icon: cork-hat
    kind: accessory
    use: [{do: stun, enemy: each_engaged}]
  leech_jar:
    name: {en: Leech Jar, de: Egelglas}
    icon: mason-jar
    kind: accessory
    triggers:
      - {at: round_start, when: [sickened], effects: [{do: cure}, {do: heal}]}
      - {at: round_start, when: [bleeding], effects: [{do: cure}, {do: heal}]}
  mourning_band:
    name: {en: Black Armband, de: Trauerflor}
    icon: ribbon
    kind: accessory
    triggers:
      - {at: hero_falls, effects: [{do: heal, amount: 6}]}
    passives: [{when: [hero_fallen], dice: 2}]
  sandwich_tin:
    name: {en: Sandwich Tin, de: Brotdose}
    icon: sandwich
    kind: accessory
    triggers: [{at: explored, effects: [{do: heal, amount: 2}]}]
  last_match:
    name: {en: Last Match, de: Zündholz}
    icon: match-head
    kind: accessory
    triggers: [{at: round_start, when: [{is: at_most, n: 4, of: health_left}], effects: [{do: heal, amount: 4}, {do: become, condition: empowered}, {do: deplete}]}]
