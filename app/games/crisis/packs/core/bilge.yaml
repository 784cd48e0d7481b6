affiliations:
  bilge:
    name: {en: The Bilge Company, de: Die Bilgenbande}
    icon: anchor
    flavour:
      en: Most of the comet fell in the harbour, and what is in the harbour is theirs.
      de: Das meiste fiel ins Hafenbecken, und was im Hafenbecken liegt, gehört ihnen.

characters:
  widow_tide:
    name: {en: Widow Tide, de: Witwe Flut}
    alter_ego: Berthe Calloway
    icon: ship-wheel
    flavour: {en: Takes a tenth of everything. The sea too., de: "Nimmt von allem ein Zehntel, auch vom Meer."}
    affiliations: [bilge]
    threat: 4
    stamina: 6
    defence: {physical: 3, energy: 4, mystic: 3}
    attacks:
      - {name: {en: Flare Pistol, de: Signalpistole}, element: energy, range: 4, strength: 5, rules: &builds [&charge {when: after_attacking, effects: [{do: gain, power: damage}]}]}
      - name: {en: Harbour Dues, de: Hafengeld}
        element: mystic
        range: 3
        strength: 7
        cost: 3
        rules: [{when: after_attacking, effects: [{do: drain, power: 2}, {do: inflict, condition: damped}]}]
    powers:
      - {name: {en: Cooked Books, de: Frisierte Bücher}, use: reactive, cost: 2, when: their_defence_roll, effects: [{do: change_die}]}
    leadership:
      name: {en: Finders Keepers, de: "Wer’s findet, darf’s behalten"}
      affiliation: bilge
      use: innate
      when: interaction
      once_a: turn
      effects: [{do: gain}]
  deadweight:
    name: {en: Deadweight, de: Ballast}
    alter_ego: Ruben Haas
    icon: diving-helmet
    flavour: {en: The suit came up. He is probably in it., de: Der Anzug kam hoch. Vermutlich steckt er drin.}
    affiliations: [bilge]
    threat: 5
    stamina: 8
    size: 3
    base: medium
    speed: short
    defence: {physical: 4, energy: 3, mystic: 3}
    immune: [winded]
    attacks:
      - {name: {en: Anchor Chain, de: Ankerkette}, element: physical, range: 3, strength: 6, rules: *builds}
      - name: {en: Forty Fathoms, de: Vierzig Faden}
        element: mystic
        shape: area
        range: 2
        strength: 6
        cost: 3
        rules: [{when: after_attacking, effects: [{do: inflict, condition: mired}]}]
    powers:
      - {name: {en: Lead Boots, de: Bleischuhe}, use: innate, when: being_hit, element: physical, effects: [{do: soften}]}
      - {name: {en: Jettison, de: Über Bord}, use: active, cost: 2, once_a: turn, effects: [{do: hurl, size: 3}]}
  foghorn:
    name: {en: Foghorn, de: Nebelhorn}
    alter_ego: Malte Sievers
    icon: megaphone
    flavour: {en: He is whispering., de: Er flüstert gerade.}
    affiliations: [bilge, midway]
    threat: 4
    stamina: 6
    defence: {physical: 3, energy: 3, mystic: 3}
    attacks:
      - name: {en: Hail, de: Zuruf}
        element: energy
        range: 3
        strength: 5
        rules: [*charge, {when: after_attacking, needs: [wild], effects: [{do: push, direction: away, size: 2}]}]
      - name: {en: Three Long Blasts, de: Dreimal lang}
        element: energy
        shape: beam
        range: 4
        strength: 6
        cost: 3
        rules: [{when: after_attacking, needs: [critical, wild], effects: [{do: inflict, condition: winded}]}]
    powers:
      - {name: {en: Fog Bank, de: Nebelbank}, use: innate, when: targeted, effects: [{do: take_cover}]}
  gaff:
    name: {en: Gaff, de: Bootshaken}
    alter_ego: Sunniva Dahl
    icon: fishing-hook
    flavour: {en: Nothing gets thrown back., de: Nichts wird zurückgeworfen.}
    affiliations: [bilge]
    threat: 3
    stamina: 5
    defence: {physical: 4, energy: 3, mystic: 3}
    attacks:
      - name: {en: Hook, de: Haken}
        element: physical
        range: 3
        strength: 5
        rules: [*charge, {when: after_attacking, needs: [wild], effects: [{do: push, direction: toward, size: 3}]}]
      - name: {en: Gut, de: Ausnehmen}
        element: physical
        range: 1
        strength: 7
        cost: 2
        rules: [{when: after_attacking, effects: [{do: inflict, condition: gashed}]}]
    powers:
      - {name: {en: Barbs, de: Widerhaken}, use: reactive, cost: 2, when: after_attacked, element: physical, effects: [{do: hurt}]}
  stowaway:
    name: {en: Stowaway, de: Blinder Passagier}
    alter_ego: Pim Okoro
    icon: hooded-figure
    flavour: {en: The paper round does not pay., de: Zeitungen austragen bringt nichts ein.}
    affiliations: [bilge]
    threat: 3
    stamina: 5
    speed: long
    defence: {physical: 3, energy: 3, mystic: 3}
    keywords: [shrouded]
    attacks:
      - name: {en: Marlinspike, de: Marlspieker}
        element: physical
        range: 2
        strength: 5
        rules: [*charge, {when: after_attacking, needs: [wild], effects: [{do: drain}]}]
  bad_penny:
    name: {en: Bad Penny, de: Falscher Fuffziger}
    alter_ego: Penelope Quill
    icon: two-coins
    flavour: {en: Both sides are heads., de: Auf beiden Seiten Kopf.}
    affiliations: [bilge]
    threat: 2
    stamina: 4
    defence: {physical: 3, energy: 3, mystic: 3}
    attacks:
      - {name: {en: Small Change, de: Kleingeld}, element: physical, range: 3, strength: 4, rules: *builds}
    powers:
      - {name: {en: Best of Three, de: Noch mal werfen}, use: innate, when: attack_roll, effects: [{do: reroll}]}
