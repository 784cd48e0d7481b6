tactics:
  second_wind:
    name: {en: Second Wind, de: Zweite Luft}
    icon: lungs
    use: active
    cost: 2
    effects: [{do: heal, damage: 3}]
  short_cut:
    name: {en: Short Cut, de: Abkürzung}
    icon: sprint
    use: active
    cost: 1
    effects: [{do: advance}]
  heads_down:
    name: {en: Heads Down, de: Kopf runter}
    icon: dodging
    use: reactive
    cost: 2
    when: being_hit
    effects: [{do: soften, damage: half}]
  all_or_nothing:
    name: {en: All or Nothing, de: Alles oder nichts}
    icon: rolling-dices
    use: reactive
    cost: 2
    when: attack_roll
    effects: [{do: reroll, dice: 4}]
  smelling_salts:
    name: {en: Smelling Salts, de: Riechsalz}
    icon: medicines
    use: active
    cost: 1
    effects: [{do: cure, to: allies, range: 2}]
  make_room:
    name: {en: Make Room, de: Platz da}
    icon: push
    use: active
    cost: 2
    target: {side: enemy, range: 1}
    effects: [{do: push, direction: away, size: 4}]
  deep_breath:
    name: {en: Deep Breath, de: Tief durchatmen}
    icon: meditation
    use: action
    effects: [{do: gain, power: 3}]
  whatever_is_handy:
    name: {en: Whatever Is Handy, de: Was gerade herumsteht}
    icon: wooden-crate
    use: active
    cost: 2
    effects: [{do: hurl, size: 2}]
  now_it_is_personal:
    name: {en: Now It Is Personal, de: Jetzt wird es persönlich}
    icon: enrage
    use: reactive
    when: fall
    effects: [{do: gain, power: 2}]
  one_more_thing:
    name: {en: One More Thing, de: Eins noch}
    icon: stopwatch
    use: active
    cost: 4
    effects: [{do: extra_action}]
  sand_in_the_eyes:
    name: {en: Sand in the Eyes, de: Sand in die Augen}
    icon: sight-disabled
    use: reactive
    cost: 2
    when: targeted
    effects: [{do: remove_dice, dice: 2}]
  slip_away:
    name: {en: Slip Away, de: Sich verdrücken}
    icon: exit-door
    use: reactive
    cost: 1
    when: cleanup
    effects: [{do: advance, distance: medium}]
  tea_break:
    name: {en: Tea Break, de: Kaffeepause}
    icon: coffee-cup
    affiliation: night_shift
    use: active
    cost: 2
    effects: [{do: heal, to: allies, range: 3, damage: 2}]
  overtime:
    name: {en: Overtime, de: Überstunden}
    icon: alarm-clock
    affiliation: night_shift
    use: active
    cost: 2
    effects: [{do: extra_action}]
  as_calculated:
    name: {en: As Calculated, de: Wie berechnet}
    icon: compass
    affiliation: observatory
    use: reactive
    cost: 1
    when: targeting
    effects: [{do: add_dice, dice: 3}]
  field_trial:
    name: {en: Field Trial, de: Feldversuch}
    icon: teleport
    affiliation: observatory
    use: active
    cost: 2
    target: {side: ally, range: 3}
    effects: [{do: place, to: target, within: 2}]
  alley_oop:
    name: {en: Alley-Oop, de: Allez hopp}
    icon: human-cannonball
    affiliation: midway
    use: active
    cost: 1
    target: {side: ally, range: 2}
    effects: [{do: throw, distance: long, size: 2}]
  drum_roll:
    name: {en: Drum Roll, de: Trommelwirbel}
    icon: drum
    affiliation: midway
    use: active
    cost: 3
    effects: [{do: gain, to: allies, range: 3, power: 2}]
  below_the_waterline:
    name: {en: Below the Waterline, de: Unter der Wasserlinie}
    icon: leak
    affiliation: bilge
    use: active
    cost: 2
    effects: [{do: inflict, to: enemies, range: 3, condition: leaking}]
  smugglers_hatch:
    name: {en: Smugglers' Hatch, de: Geheime Luke}
    icon: hole
    affiliation: bilge
    use: active
    cost: 2
    effects: [{do: place, within: 3}]
