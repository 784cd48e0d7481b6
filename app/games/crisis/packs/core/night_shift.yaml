affiliations:
  night_shift:
    name: {en: The Night Shift, de: Die Nachtschicht}
    icon: street-light
    flavour:
      en: They were at work when the comet broke, and nobody has relieved them since.
      de: Sie waren im Dienst, als der Komet zerbrach, und niemand hat sie seither abgelöst.

characters:
  streetlamp:
    name: {en: Streetlamp, de: Laternenfrau}
    alter_ego: Ida Brandt
    icon: old-lantern
    flavour: {en: Four hundred lamps and no matches., de: Vierhundert Laternen und kein Streichholz.}
    affiliations: [night_shift]
    threat: 4
    stamina: 6
    defence: {physical: 3, energy: 4, mystic: 4}
    shards: [ember_shard]
    attacks:
      - {name: {en: Wick, de: Docht}, element: energy, range: 3, strength: 5, rules: &builds [&charge {when: after_attacking, effects: [{do: gain, power: damage}]}]}
      - name: {en: Full Glare, de: Volles Licht}
        element: energy
        range: 4
        strength: 7
        cost: 3
        rules: [{when: after_attacking, effects: [{do: inflict, condition: dazzled}]}]
    powers:
      - name: {en: This Way, de: Hier entlang}
        use: active
        cost: 2
        once_a: turn
        target: {side: ally, range: 3}
        effects: [{do: advance, to: target}]
    leadership:
      name: {en: Nobody Left in the Dark, de: Niemand bleibt im Dunkeln}
      affiliation: night_shift
      use: innate
      when: defence_roll
      once_a: turn
      effects: [{do: reroll}]
  last_tram:
    name: {en: Last Tram, de: Letzte Tram}
    alter_ego: Otto Wendelin
    icon: subway-train
    flavour: {en: He no longer needs the rails., de: Die Schienen braucht er nicht mehr.}
    affiliations: [night_shift]
    threat: 5
    stamina: 8
    size: 3
    base: medium
    defence: {physical: 4, energy: 3, mystic: 3}
    immune: [mired]
    attacks:
      - name: {en: Buffer, de: Puffer}
        element: physical
        range: 2
        strength: 6
        rules: [*charge, {when: after_attacking, needs: [wild], effects: [{do: push, direction: away, size: 3}]}]
      - name: {en: Terminus, de: Endstation}
        element: physical
        range: 2
        strength: 8
        cost: 4
        rules: [{when: after_attacking, effects: [{do: throw, distance: medium, size: 3}]}]
    powers:
      - {name: {en: Clear the Track, de: Gleis frei}, use: active, cost: 3, once_a: turn, effects: [{do: hurl, size: 4}]}
    injured: {stamina: 7}
    leadership:
      name: {en: Keep to the Timetable, de: Immer nach Fahrplan}
      affiliation: night_shift
      use: active
      cost: 1
      once_a: round
      effects: [{do: advance}]
  standpipe:
    name: {en: Standpipe, de: Standrohr}
    alter_ego: Rosa Achterberg
    icon: fire-axe
    flavour: {en: Every main in town answers to her., de: Jede Leitung der Stadt hört auf sie.}
    affiliations: [night_shift]
    threat: 4
    stamina: 6
    defence: {physical: 4, energy: 4, mystic: 2}
    attacks:
      - name: {en: Fire Axe, de: Feuerwehraxt}
        element: physical
        range: 2
        strength: 5
        rules: [*charge, {when: after_attacking, needs: [wild], effects: [{do: inflict, condition: gashed}]}]
      - name: {en: Full Pressure, de: Voller Druck}
        element: physical
        shape: beam
        range: 4
        strength: 5
        cost: 2
        rules: [{when: after_attacking, if_damage: true, effects: [{do: push, direction: away, size: 3}]}]
    powers:
      - {name: {en: Wall of Spray, de: Wasserwand}, use: reactive, cost: 1, when: being_hit, effects: [{do: soften}]}
  soot:
    name: {en: Soot, de: Ruß}
    alter_ego: Jannik Moor
    icon: chimney
    flavour: {en: Lucky for everybody but you., de: Bringt allen Glück außer dir.}
    affiliations: [night_shift, bilge]
    threat: 3
    stamina: 5
    defence: {physical: 3, energy: 3, mystic: 3}
    keywords: [clinging]
    attacks:
      - {name: {en: Brush and Chain, de: Besen und Kette}, element: physical, range: 3, strength: 4, rules: *builds}
      - name: {en: Black Cloud, de: Schwarze Wolke}
        element: mystic
        shape: area
        range: 2
        strength: 5
        cost: 3
        rules: [{when: after_attacking, effects: [{do: inflict, condition: dazzled}]}]
    powers:
      - {name: {en: Up the Flue, de: Durch den Kamin}, use: active, cost: 2, once_a: turn, effects: [{do: place, within: 2}]}
  sister_iodine:
    name: {en: Sister Iodine, de: Schwester Jod}
    alter_ego: Agnes Thal
    icon: nurse-female
    flavour: {en: This will sting., de: Das brennt jetzt ein bisschen.}
    affiliations: [night_shift, observatory]
    threat: 3
    stamina: 5
    defence: {physical: 3, energy: 3, mystic: 4}
    heals: 1
    attacks:
      - name: {en: Ether, de: Äther}
        element: mystic
        range: 3
        strength: 4
        rules: [*charge, {when: after_attacking, needs: [wild], effects: [{do: inflict, condition: numb}]}]
    powers:
      - name: {en: Hold Still, de: Stillhalten}
        use: active
        cost: 2
        once_a: turn
        target: {side: ally, range: 3}
        effects: [{do: heal, to: target, damage: 2}, {do: cure, to: target}]
      - {name: {en: Triage, de: Erstversorgung}, use: innate, when: fall, effects: [{do: gain}]}
  late_edition:
    name: {en: Late Edition, de: Spätausgabe}
    alter_ego: Pim Okoro
    icon: newspaper
    flavour: {en: Sells tomorrow's news tonight., de: Verkauft heute Nacht die Nachrichten von morgen.}
    affiliations: [night_shift]
    threat: 2
    stamina: 4
    speed: long
    defence: {physical: 3, energy: 2, mystic: 3}
    keywords: [latecomer]
    attacks:
      - {name: {en: Rolled Paper, de: Zeitungsrolle}, element: physical, range: 3, strength: 4, rules: *builds}
    powers:
      - {name: {en: Read All About It, de: Stand in der Zeitung}, use: reactive, cost: 1, when: targeted, effects: [{do: add_dice, dice: 2}]}
