quests:
  # The first age.
  scout_heath:
    name: {en: Scout the Heath, de: Erkunde die Heide}
    icon: hills
    age: 1
    copies: [2, 4]
    goal: region
    region: heath
    glory: 5
  scout_crags:
    name: {en: Scout the Crags, de: Erkunde die Klippen}
    icon: mountains
    age: 1
    copies: [2, 3]
    goal: region
    region: crags
    glory: 5
  scout_fens:
    name: {en: Scout the Fens, de: Erkunde die Marschen}
    icon: reed
    age: 1
    copies: [2, 3]
    goal: region
    region: fens
    glory: 5
  light_the_beacon:
    name: {en: Light the Beacon, de: Entzünde das Leuchtfeuer}
    icon: lighthouse
    age: 1
    goal: centre
    glory: 6
  fresh_mounds:
    name: {en: Fresh Mounds, de: Frische Hügel}
    icon: tombstone
    age: 1
    copies: [2, 4]
    goal: dead
    glory: 6
  # The second age.
  claim_heath:
    name: {en: Claim the Heath, de: Erobere die Heide}
    icon: hills
    age: 2
    copies: [2, 3]
    goal: region
    region: heath
    glory: 7
  claim_crags:
    name: {en: Claim the Crags, de: Erobere die Klippen}
    icon: mountains
    age: 2
    copies: [2, 4]
    goal: region
    region: crags
    glory: 7
  claim_fens:
    name: {en: Claim the Fens, de: Erobere die Marschen}
    icon: reed
    age: 2
    copies: [2, 3]
    goal: region
    region: fens
    glory: 7
  guard_the_beacon:
    name: {en: Guard the Beacon, de: Hüte das Leuchtfeuer}
    icon: lighthouse
    age: 2
    goal: centre
    glory: 8
  empty_benches:
    name: {en: Empty Benches, de: Leere Bänke}
    icon: tombstone
    age: 2
    copies: [2, 4]
    goal: dead
    glory: 8
  # The third age.
  rule_heath:
    name: {en: Rule the Heath, de: Beherrsche die Heide}
    icon: hills
    age: 3
    copies: [2, 3]
    goal: region
    region: heath
    glory: 9
  rule_crags:
    name: {en: Rule the Crags, de: Beherrsche die Klippen}
    icon: mountains
    age: 3
    copies: [2, 3]
    goal: region
    region: crags
    glory: 9
  rule_fens:
    name: {en: Rule the Fens, de: Beherrsche die Marschen}
    icon: reed
    age: 3
    copies: [2, 4]
    goal: region
    region: fens
    glory: 9
  last_light:
    name: {en: The Last Light, de: Das letzte Licht}
    icon: lighthouse
    age: 3
    goal: centre
    glory: 11
  none_left_to_row:
    name: {en: None Left to Row, de: Keiner mehr am Ruder}
    icon: tombstone
    age: 3
    copies: [2, 4]
    goal: dead
    glory: 11
