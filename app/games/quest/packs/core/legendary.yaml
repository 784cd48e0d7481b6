# Each quest but the last offers three. The reliquary can give any of them.
gear:
  crozier:
    name: {en: Gnawed Crozier, de: Nagestab}
    icon: crook-flail
    flavour:
      en: "It has led a flock, and fed one."
      de: "Er hat eine Gemeinde geführt und ernährt."
    kind: weapon
    passives: [{action: attack, dice: 1}]
    triggers: [{at: kill, effects: [{do: heal}]}]
    legendary: true
  tattle_clapper:
    name: {en: Tattle's Tongue, de: Petzenzunge}
    icon: bell-shield
    flavour:
      en: "The first bell's clapper still tells on everybody."
      de: "Der Klöppel der ersten Glocke verrät noch immer jeden."
    kind: accessory
    triggers: [{at: arrive, effects: [{do: turn_up, enemy: each_shadow}, {do: exhaust_enemy, enemy: any}]}]
    legendary: true
  mitre:
    name: {en: Cheese Mitre, de: Käsemitra}
    icon: pope-crown
    flavour:
      en: "Aged until it turns a blade."
      de: "So lange gereift, bis keine Klinge mehr durchging."
    kind: armour
    passives: [{defence: 1}, {action: aid, dice: 1}]
    legendary: true
  widows_veil:
    name: {en: Widow's Veil, de: Witwenschleier}
    icon: hood
    flavour:
      en: "Grief slides off it."
      de: "Kummer perlt daran ab."
    kind: armour
    triggers: [{at: after_action, when: [{is: at_least, n: 1, of: defence}], effects: [{do: heal}]}]
    legendary: true
  undying_candle:
    name: {en: Undying Candle, de: Ewige Kerze}
    icon: candle-light
    flavour:
      en: "It leans towards whoever needs it."
      de: "Sie neigt sich dem zu, der sie braucht."
    kind: accessory
    triggers: [{at: round_start, effects: [{do: heal, hero: most_wounded}]}]
    legendary: true
  snuffer:
    name: {en: Great Snuffer, de: Lichtlöscher}
    icon: trident
    flavour:
      en: "Lights out."
      de: "Licht aus."
    kind: weapon
    passives: [{action: attack, successes: 1}]
    use: [{do: banish, enemy: any}]
    legendary: true
  magpie_boots:
    name: {en: Magpie Boots, de: Elsterstiefel}
    icon: wingfoot
    flavour:
      en: "They have never been paid for, or caught."
      de: "Nie bezahlt und nie eingeholt."
    kind: accessory
    passives: [{action: explore, successes: 1, defence: 1}]
    legendary: true
  skeleton_key:
    name: {en: Skeleton Key, de: Hauptschlüssel}
    icon: skeleton-key
    flavour:
      en: "Opens every door, and some walls."
      de: "Öffnet jede Tür und manche Wand."
    kind: accessory
    use: [{do: gain_progress, amount: 4}, {do: treasure}]
    legendary: true
  peal_bow:
    name: {en: Pealing Bow, de: Klangbogen}
    icon: lightning-bow
    flavour:
      en: "Strung with bell rope. Every shot is a chord."
      de: "Mit Glockenseil bespannt. Jeder Schuss ein Akkord."
    kind: weapon
    passives: [{action: attack, ranged: true, targets: 1, successes: 1}]
    legendary: true
  marshal_plate:
    name: {en: Marshal's Plate, de: Aschepanzer}
    icon: chest-armor
    flavour:
      en: "It glows hotter with every blow it takes."
      de: "Mit jedem Treffer glüht er heißer."
    kind: armour
    passives: [{defence: 1}]
    triggers: [{at: after_action, when: [{is: at_least, n: 2, of: suffered}], effects: [{do: become, condition: empowered}]}]
    legendary: true
  storm_hammer:
    name: {en: Storm Clapper, de: Sturmklöppel}
    icon: thor-hammer
    flavour:
      en: "Thunder, with a handle."
      de: "Donner mit Stiel."
    kind: weapon
    passives: [{action: attack, dice: 1, pierce: 1}]
    triggers: [{at: round_start, when: [empowered], effects: [{do: damage, enemy: each}]}]
    legendary: true
  town_banner:
    name: {en: Town Banner, de: Stadtbanner}
    icon: knight-banner
    flavour:
      en: "Sewn overnight from everybody's curtains."
      de: "Über Nacht aus sämtlichen Gardinen der Stadt genäht."
    kind: accessory
    use: [{do: become, hero: each, condition: empowered}]
    legendary: true
