weapons:
  boat_hook:
    name: {en: Boat Hook, de: Bootshaken}
    icon: hook
    flavour:
      en: For fending off boats, at first.
      de: Anfangs nur gegen Boote gedacht.
    cost: 2
    attack: 1
    strike_cost: 1
    slot: hand
    ongoing: [{to: your_hero, keywords: [outranging]}]
  dike_spade:
    name: {en: Dike Spade, de: Deichspaten}
    icon: spade
    flavour:
      en: Sharpened by forty miles of clay.
      de: Geschliffen von vierzig Meilen Klei.
    class: dikeguard
    cost: 3
    attack: 2
    strike_cost: 1
    slot: hand
  pile_maul:
    name: {en: Pile Maul, de: Pfahlhammer}
    icon: flat-hammer
    flavour:
      en: Anything upright looks like a pile.
      de: Was aufrecht steht, sieht aus wie ein Pfahl.
    class: dikeguard
    cost: 4
    attack: 3
    strike_cost: 2
    slot: hand
  stormkedge:
    name: {en: Stormkedge, de: Sturmanker}
    icon: anchor
    flavour:
      en: It held the fleet once.
      de: Einst hielt er die ganze Flotte.
    class: dikeguard
    cost: 4
    attack: 3
    strike_cost: 2
    slot: back
    unique: true
    triggers:
      - at: attack
        effects: [{do: damage, to: opposing_hero, amount: 1}]
  fowling_bow:
    name: {en: Fowling Bow, de: Vogelbogen}
    icon: pocket-bow
    flavour:
      en: The birds forgive him. He aims at people.
      de: Die Vögel verzeihen ihm. Er zielt auf Leute.
    class: fowler
    cost: 3
    attack: 2
    strike_cost: 2
    slot: back
    ongoing: [{to: your_hero, keywords: [outranging]}]

armour:
  souwester:
    name: {en: Sou'wester, de: Südwester}
    icon: fedora
    flavour:
      en: Good against rain, fair against bricks.
      de: Gut gegen Regen, mäßig gegen Ziegel.
    cost: 1
    defence: 1
    slot: head
  oilskin:
    name: {en: Oilskin, de: Ölzeug}
    icon: cloak
    flavour:
      en: Most things run off it.
      de: Das meiste perlt daran ab.
    cost: 2
    defence: 2
    slot: body
  hatch_cover:
    name: {en: Hatch Cover, de: Lukendeckel}
    icon: round-shield
    flavour:
      en: The ship no longer needed it.
      de: Das Schiff brauchte ihn nicht mehr.
    class: dikeguard
    cost: 2
    defence: 2
    slot: arm
  reeves_plate:
    name: {en: Reeve's Plate, de: Deichgrafenharnisch}
    icon: breastplate
    flavour:
      en: Do not fall in.
      de: Bloß nicht ins Wasser fallen.
    class: dikeguard
    cost: 4
    defence: 3
    slot: body
  bell_metal_helm:
    name: {en: Bell-Metal Helm, de: Glockenguss-Helm}
    icon: barbute
    flavour:
      en: Every blow is a hymn.
      de: Jeder Hieb ein Choral.
    class: bellkeeper
    cost: 2
    defence: 1
    slot: head
    powers:
      - cost: 1
        exhaust: true
        effects: [{do: heal, to: your_hero, amount: 2}]

items:
  flask_of_rum:
    name: {en: Flask of Rum, de: Rumbuddel}
    icon: square-bottle
    flavour:
      en: For medicinal purposes.
      de: Nur zu Heilzwecken.
    cost: 1
    slot: belt
    powers:
      - cost: 1
        sacrifice: true
        effects: [{do: heal, to: your_hero, amount: 3}, {do: draw}]
  tide_table:
    name: {en: Tide Table, de: Gezeitentafel}
    icon: scroll-unfurled
    flavour:
      en: The future, in small print.
      de: Die Zukunft, klein gedruckt.
    cost: 3
    slot: belt
    powers:
      - cost: 3
        exhaust: true
        effects: [{do: draw}]
  wind_knot:
    name: {en: Wind Knot, de: Windknoten}
    icon: knot
    flavour:
      en: Undo it facing away from you.
      de: Vom Körper weg aufknoten.
    class: squallcaller
    cost: 1
    slot: belt
    powers:
      - cost: 2
        exhaust: true
        effects: [{do: exhaust, to: {target: ally}}]
  decoy_whistle:
    name: {en: Decoy Whistle, de: Lockpfeife}
    icon: whistle
    flavour:
      en: It says something rude in gull.
      de: Auf Möwisch ist es eine Beleidigung.
    class: fowler
    cost: 2
    slot: belt
    triggers:
      - at: ally_arrival
        effects: [{do: damage, to: opposing_hero, amount: 1}]
