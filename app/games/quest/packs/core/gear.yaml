gear:
  # Weapons.
  pickaxe:
    name: {en: Pickaxe, de: Spitzhacke}
    icon: war-pick
    flavour:
      en: "Rock, armour: it is not fussy."
      de: "Fels oder Rüstung, sie ist nicht wählerisch."
    kind: weapon
    passives: [{action: attack, pierce: 2}]
    use: [{do: gain_progress, amount: 2}]
  short_sword:
    name: {en: Short Sword, de: Kurzschwert}
    icon: gladius
    flavour:
      en: "It used to be a long sword."
      de: "Es war mal ein Langschwert."
    kind: weapon
    passives: [{action: attack, dice: 1}]
  sling:
    name: {en: Sling, de: Schleuder}
    icon: sling
    flavour:
      en: "You will not run short of stones."
      de: "An Steinen herrscht kein Mangel."
    kind: weapon
    passives: [{action: attack, ranged: true}]
  flail:
    name: {en: Flail, de: Dreschflegel}
    icon: flail
    flavour:
      en: "Warn your friends first."
      de: "Vorher die Freunde warnen."
    kind: weapon
    passives: [{action: attack, targets: 2}]
  boar_spear:
    name: {en: Boar Spear, de: Saufeder}
    icon: barbed-spear
    flavour:
      en: "One at a time, please."
      de: "Bitte einzeln vortreten."
    kind: weapon
    passives: [{action: attack, when: [{is: at_most, n: 1, of: engaged}], successes: 1}]
  cleaver:
    name: {en: Cleaver, de: Hackbeil}
    icon: meat-cleaver
    flavour:
      en: "You get into the swing of it."
      de: "Man kommt schnell in Schwung."
    kind: weapon
    triggers: [{at: kill, effects: [{do: gain_tokens}]}]
  crossbow:
    name: {en: Crossbow, de: Armbrust}
    icon: crossbow
    flavour:
      en: "Reloading takes a winch and a weekend."
      de: "Zum Nachladen braucht es eine Winde und ein Wochenende."
    kind: weapon
    use: [{do: damage, enemy: any, amount: 3}]
  frying_pan:
    name: {en: Frying Pan, de: Bratpfanne}
    icon: wok
    flavour:
      en: "Nobody interrupts breakfast twice."
      de: "Beim Frühstück stört keiner zweimal."
    kind: weapon
    triggers: [{at: after_action, action: rest, effects: [{do: damage, enemy: engaged}]}]
  sledgehammer:
    name: {en: Sledgehammer, de: Fäustel}
    icon: flat-hammer
    flavour:
      en: "A joy to swing, a misery to carry."
      de: "Schwingt sich herrlich, schleppt sich elend."
    kind: weapon
    passives: [{action: attack, successes: 2}, {action: explore, dice: -1}]
  throwing_knives:
    name: {en: Boot Knives, de: Wurfmesser}
    icon: thrown-daggers
    flavour:
      en: "A way of saying hello."
      de: "Auch eine Art, guten Tag zu sagen."
    kind: weapon
    triggers: [{at: arrive, effects: [{do: damage, enemy: any, amount: 2}]}]
  red_poker:
    name: {en: Red-Hot Poker, de: Schürhaken}
    icon: tire-iron
    flavour:
      en: "It has not cooled in three centuries."
      de: "Seit drei Jahrhunderten nicht abgekühlt."
    kind: weapon
    triggers: [{at: after_action, action: attack, when: [{is: at_least, n: 1, of: criticals}], effects: [{do: damage, enemy: each_engaged}]}]

  # Armour.
  leather_apron:
    name: {en: Leather Apron, de: Lederschurz}
    icon: leather-vest
    flavour:
      en: "Proof against sparks and most opinions."
      de: "Hält Funken ab und die meisten Widerworte."
    kind: armour
    passives: [{action: attack, defence: 1}]
  pit_helmet:
    name: {en: Pit Helmet, de: Grubenhelm}
    icon: mining-helmet
    flavour:
      en: "Every dent is somebody's good day."
      de: "Jede Delle war jemandes Glückstag."
    kind: armour
    passives: [{action: explore, defence: 2}]
  boiler_plate:
    name: {en: Boiler Plate, de: Kesselpanzer}
    icon: breastplate
    flavour:
      en: "Nobody can hear a word you say in there."
      de: "Von draußen versteht man dich kein bisschen."
    kind: armour
    passives: [{defence: 2}, {action: aid, dice: -1}]
  spiked_coat:
    name: {en: Spiked Coat, de: Stachelwams}
    icon: spiked-armor
    flavour:
      en: "No hugs."
      de: "Bitte nicht umarmen."
    kind: armour
    triggers: [{at: after_action, when: [{is: at_least, n: 1, of: suffered}], effects: [{do: damage, enemy: engaged}]}]
  soot_cloak:
    name: {en: Soot Cloak, de: Rußmantel}
    icon: cloak
    flavour:
      en: "Shake well before leaving."
      de: "Vor dem Verschwinden gut schütteln."
    kind: armour
    use: [{do: to_shadows, enemy: each_engaged}, {do: exhaust_enemy, enemy: each_shadow}]
  quilted_jack:
    name: {en: Quilted Jack, de: Steppjacke}
    icon: armor-vest
    flavour:
      en: "Armour you can nap in."
      de: "Die Rüstung für das Nickerchen."
    kind: armour
    passives: [{action: rest, successes: 1, defence: 1}]
  captains_coat:
    name: {en: Captain's Coat, de: Steigerrock}
    icon: pirate-coat
    flavour:
      en: "Twenty-nine buttons' worth of authority."
      de: "Neunundzwanzig Knöpfe Autorität."
    kind: armour
    passives: [{when: [leader], successes: 1}]

  # Accessories.
  pit_lamp:
    name: {en: Pit Lamp, de: Grubenlampe}
    icon: lantern-flame
    flavour:
      en: "Now you can see what you stepped in."
      de: "Jetzt siehst du, in was du getreten bist."
    kind: accessory
    passives: [{action: explore, dice: 1}]
  plum_brandy:
    name: {en: Plum Brandy, de: Obstler}
    icon: brandy-bottle
    flavour:
      en: "For external or desperate use."
      de: "Äußerlich oder verzweifelt anzuwenden."
    kind: accessory
    use: [{do: heal, hero: any, amount: 5}]
  blasting_stick:
    name: {en: Blasting Stick, de: Sprengstab}
    icon: dynamite
    flavour:
      en: "Count to three. Quickly."
      de: "Bis drei zählen. Zügig."
    kind: accessory
    use: [{do: damage, enemy: each_engaged, amount: 2}]
  tin_whistle:
    name: {en: Tin Whistle, de: Blechpfeife}
    icon: whistle
    flavour:
      en: "People will do anything to make it stop."
      de: "Alle geben ihr Bestes, damit es aufhört."
    kind: accessory
    passives: [{action: aid, successes: 1}]
  old_map:
    name: {en: Old Map, de: Alte Karte}
    icon: treasure-map
    flavour:
      en: "Right about the first ten paces."
      de: "Die ersten zehn Schritte stimmen."
    kind: accessory
    triggers: [{at: arrive, effects: [{do: gain_progress}]}]
  egg_timer:
    name: {en: Egg Timer, de: Eieruhr}
    icon: hourglass
    flavour:
      en: "Three more minutes, for a soft-boiled doom."
      de: "Drei Minuten Aufschub, für ein weiches Verhängnis."
    kind: accessory
    triggers: [{at: explored, effects: [{do: lower_peril}, {do: deplete}]}]
  smelling_salts:
    name: {en: Smelling Salts, de: Riechsalz}
    icon: vial
    flavour:
      en: "Would wake the dead. Keep it corked down here."
      de: "Weckt Tote auf. Hier unten also gut verkorken."
    kind: accessory
    use: [{do: cure}, {do: ready_action}, {do: become, condition: empowered}]
  herb_pouch:
    name: {en: Herb Pouch, de: Kräuterbeutel}
    icon: herbs-bundle
    flavour:
      en: "Mostly parsley, but it is the thought that heals."
      de: "Größtenteils Petersilie, aber der gute Wille heilt."
    kind: accessory
    triggers: [{at: after_action, action: aid, effects: [{do: heal, hero: most_wounded}]}]
  lucky_horseshoe:
    name: {en: Horseshoe, de: Hufeisen}
    icon: horseshoe
    flavour:
      en: "Better luck next time, guaranteed."
      de: "Mehr Glück beim nächsten Mal, mit Garantie."
    kind: accessory
    triggers: [{at: after_action, when: [{is: at_most, n: 1, of: successes}], effects: [{do: gain_tokens, amount: 2}]}]
  grapnel:
    name: {en: Grapnel, de: Enterhaken}
    icon: grapple
    flavour:
      en: "For bringing people together."
      de: "Bringt die Leute zusammen."
    kind: accessory
    use: [{do: engage, enemy: shadow}, {do: boost, dice: 2}]
  ear_plugs:
    name: {en: Ear Plugs, de: Ohrstöpsel}
    icon: hearing-disabled
    flavour:
      en: "Put these in. Then scream."
      de: "Erst einsetzen, dann schreien."
    kind: accessory
    use: [{do: exhaust_enemy, enemy: each_engaged}]
  leech_jar:
    name: {en: Leech Jar, de: Egelglas}
    icon: mason-jar
    flavour:
      en: "They all have names."
      de: "Sie haben alle Namen."
    kind: accessory
    passives: [{when: [sickened], dice: 2}]
    triggers: [{at: after_action, when: [bleeding], effects: [{do: heal, amount: 2}]}]
  mourning_band:
    name: {en: Black Armband, de: Trauerflor}
    icon: ribbon
    flavour:
      en: "Packed by a pessimist."
      de: "Hat ein Pessimist eingepackt."
    kind: accessory
    triggers: [{at: hero_falls, effects: [{do: heal, amount: {per: wounds}}]}]
    passives: [{when: [hero_fallen], dice: 2}]
  sandwich_tin:
    name: {en: Sandwich Tin, de: Brotdose}
    icon: sandwich
    flavour:
      en: "Not until we get there."
      de: "Erst wenn wir da sind."
    kind: accessory
    triggers: [{at: explored, effects: [{do: heal, amount: 2}]}]
  last_match:
    name: {en: Last Match, de: Zündholz}
    icon: match-head
    flavour:
      en: "Saved for the darkest moment."
      de: "Aufgehoben für den dunkelsten Moment."
    kind: accessory
    triggers: [{at: round_start, when: [{is: at_most, n: 4, of: health_left}], effects: [{do: heal, amount: 4}, {do: become, condition: empowered}, {do: deplete}]}]
