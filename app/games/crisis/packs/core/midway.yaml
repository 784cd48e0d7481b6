affiliations:
  midway:
    name: {en: The Midway, de: Der Rummel}
    icon: carousel
    flavour:
      en: Since that night, none of the tricks is a trick.
      de: Seit jener Nacht ist keiner der Tricks mehr ein Trick.

characters:
  barker:
    name: {en: Barker, de: Ausrufer}
    alter_ego: Casimir Roux
    icon: top-hat
    flavour: {en: When he says step right up you do., de: "Wenn er „Hereinspaziert“ ruft, spazierst du."}
    affiliations: [midway]
    threat: 4
    stamina: 6
    defence: {physical: 3, energy: 3, mystic: 4}
    attacks:
      - {name: {en: Patter, de: Redeschwall}, element: mystic, range: 3, strength: 5, rules: &builds [&charge {when: after_attacking, effects: [{do: gain, power: damage}]}]}
      - name: {en: Grand Finale, de: Großes Finale}
        element: mystic
        range: 3
        strength: 7
        cost: 3
        rules: [{when: after_attacking, effects: [{do: inflict, condition: muddled}]}]
    powers:
      - name: {en: Step Right Up, de: Hereinspaziert}
        use: active
        cost: 2
        once_a: turn
        target: {side: enemy, range: 4}
        effects: [{do: push, direction: toward}]
    leadership:
      name: {en: The Show Goes On, de: Die Vorstellung geht weiter}
      affiliation: midway
      use: innate
      when: after_attacked
      if_damage: true
      once_a: turn
      effects: [{do: heal}]
  iron_gerda:
    name: {en: Iron Gerda, de: Eiserne Gerda}
    alter_ego: Gerda Pohl
    icon: weight-lifting-up
    flavour: {en: The weights used to be hollow., de: Früher waren die Gewichte hohl.}
    affiliations: [midway]
    threat: 4
    stamina: 6
    defence: {physical: 4, energy: 3, mystic: 2}
    attacks:
      - {name: {en: Dumbbell, de: Hantel}, element: physical, range: 2, strength: 6, rules: *builds}
      - name: {en: Ring the Bell, de: Hau den Lukas}
        element: physical
        range: 2
        strength: 7
        cost: 3
        rules: [{when: after_attacking, needs: [wild], effects: [{do: inflict, condition: winded}]}]
    powers:
      - name: {en: A Volunteer, de: Ein Freiwilliger}
        use: active
        cost: 3
        once_a: turn
        target: {side: enemy, range: 2}
        effects: [{do: throw, distance: medium, size: 3}]
      - {name: {en: Heave, de: Hau ruck}, use: active, cost: 2, once_a: turn, effects: [{do: hurl, size: 3}]}
  mister_meek:
    name: {en: Mister Meek, de: Herr Sanft}
    alter_ego: Anselm Kroll
    icon: umbrella
    flavour: {en: Please do not startle the cashier., de: Bitte den Kassierer nicht erschrecken.}
    affiliations: [midway]
    threat: 5
    stamina: 7
    speed: long
    defence: {physical: 3, energy: 3, mystic: 4}
    form: dancing_bear
    attacks:
      - {name: {en: Umbrella, de: Regenschirm}, element: physical, range: 2, strength: 4, rules: [{when: after_attacking, effects: [{do: gain}]}]}
    powers:
      - {name: {en: Lose His Temper, de: Aus der Haut fahren}, use: active, cost: 1, once_a: turn, effects: [{do: transform}]}
  tealeaf:
    name: {en: Tealeaf, de: Kaffeesatz}
    alter_ego: Oda Marchetti
    icon: crystal-ball
    flavour: {en: She preferred guessing., de: Raten war ihr lieber.}
    affiliations: [midway]
    threat: 3
    stamina: 5
    defence: {physical: 2, energy: 3, mystic: 4}
    shards: [rime_shard]
    attacks:
      - name: {en: Ill Omen, de: Böses Omen}
        element: mystic
        range: 4
        strength: 4
        rules: [*charge, {when: after_attacking, if_damage: true, effects: [{do: inflict, condition: luckless}]}]
    powers:
      - {name: {en: Saw That Coming, de: Kommen sehen}, use: reactive, cost: 1, when: their_attack_roll, effects: [{do: reroll, dice: 2}]}
  paraffin:
    name: {en: Paraffin, de: Petroleum}
    alter_ego: Nuno Teixeira
    icon: fire-breath
    flavour: {en: Has not bought fuel since., de: Hat seither keinen Brennstoff gekauft.}
    affiliations: [midway]
    threat: 3
    stamina: 5
    defence: {physical: 3, energy: 4, mystic: 2}
    attacks:
      - {name: {en: Torch, de: Fackel}, element: energy, range: 2, strength: 5, rules: *builds}
      - name: {en: Long Breath, de: Langer Atem}
        element: energy
        shape: beam
        range: 3
        strength: 6
        cost: 2
        rules: [{when: after_attacking, needs: [wild], effects: [{do: inflict, condition: brittle}]}]
    injured:
      powers:
        - {name: {en: Nothing to Lose, de: Nichts zu verlieren}, use: innate, when: targeting, effects: [{do: add_dice}]}
  tightrope:
    name: {en: Tightrope, de: Hochseil}
    alter_ego: Lio Farkas
    icon: tightrope
    flavour: {en: The rope is for the audience., de: Das Seil ist nur fürs Publikum.}
    affiliations: [midway]
    threat: 2
    stamina: 4
    defence: {physical: 3, energy: 3, mystic: 2}
    keywords: [clinging]
    attacks:
      - name: {en: Balancing Pole, de: Balancierstange}
        element: physical
        range: 2
        strength: 4
        rules: [*charge, {when: after_attacking, needs: [hit, hit], effects: [{do: advance}]}]
    powers:
      - {name: {en: Never Falls, de: Fällt nie}, use: innate, when: targeted, element: physical, effects: [{do: count_blanks}]}

forms:
  dancing_bear:
    name: {en: Dancing Bear, de: Tanzbär}
    icon: bear-head
    flavour: {en: He leads., de: Er führt.}
    stamina: 7
    size: 3
    base: medium
    speed: short
    defence: {physical: 4, energy: 3, mystic: 3}
    attacks:
      - name: {en: Paw, de: Pranke}
        element: physical
        range: 2
        strength: 7
        rules: [*charge, {when: after_attacking, needs: [wild], effects: [{do: inflict, condition: gashed}]}]
      - name: {en: Waltz, de: Walzer}
        element: physical
        range: 2
        strength: 8
        cost: 4
        rules: [{when: after_attacking, effects: [{do: throw, size: 4}]}]
    powers:
      - {name: {en: Count to Ten, de: Bis zehn zählen}, use: active, cost: 1, once_a: turn, effects: [{do: transform}]}
