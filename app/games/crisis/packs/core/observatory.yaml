affiliations:
  observatory:
    name: {en: The Observatory, de: Die Sternwarte}
    icon: telescope
    flavour:
      en: They saw it coming, took notes, and would like every piece back.
      de: Sie sahen ihn kommen, führten Protokoll und hätten gern jedes Stück zurück.

characters:
  madame_azimuth:
    name: {en: Madame Azimuth, de: Madame Azimut}
    alter_ego: Leonore Vask
    icon: telescope
    flavour: {en: She did not look away., de: Sie hat nicht weggesehen.}
    affiliations: [observatory]
    threat: 4
    stamina: 6
    defence: {physical: 3, energy: 4, mystic: 4}
    shards: [ember_shard, rime_shard]
    attacks:
      - {name: {en: Focus, de: Brennpunkt}, element: energy, range: 4, strength: 5, rules: &builds [&charge {when: after_attacking, effects: [{do: gain, power: damage}]}]}
      - name: {en: Transit, de: Durchgang}
        element: mystic
        range: 4
        strength: 7
        cost: 3
        rules: [{when: after_attacking, needs: [wild], effects: [{do: inflict, condition: winded}]}]
    powers:
      - name: {en: Correct the Orbit, de: Bahnkorrektur}
        use: active
        cost: 2
        once_a: turn
        target: {side: enemy, range: 3}
        effects: [{do: push, size: 3}]
    leadership:
      name: {en: Measure Twice, de: Zweimal messen}
      affiliation: observatory
      use: innate
      when: attack_roll
      once_a: turn
      effects: [{do: reroll}]
  old_orrery:
    name: {en: Old Orrery, de: Planetenwerk}
    alter_ego: Inventory No. 1
    icon: clockwork
    flavour: {en: Two tons of brass that woke up., de: "Zwei Tonnen Messing, die aufgewacht sind."}
    affiliations: [observatory]
    threat: 6
    stamina: 9
    size: 4
    base: large
    speed: short
    defence: {physical: 4, energy: 4, mystic: 3}
    keywords: [unshakable]
    immune: [gashed]
    attacks:
      - {name: {en: Brass Planet, de: Messingplanet}, element: physical, range: 3, strength: 7, rules: *builds}
      - name: {en: Grand Conjunction, de: Große Konjunktion}
        element: physical
        shape: area
        range: 2
        strength: 7
        cost: 4
        rules: [{when: after_attacking, effects: [{do: push, direction: away, size: 4}]}]
    powers:
      - {name: {en: Into Orbit, de: In die Umlaufbahn}, use: active, cost: 3, once_a: turn, effects: [{do: hurl, size: 4, distance: long}]}
    injured: {stamina: 7, size: 3, speed: medium}
  perihelion:
    name: {en: Perihelion, de: Perihel}
    alter_ego: Tomas Ebeling
    icon: comet-spark
    flavour: {en: Went up in the weather balloon and stayed., de: Stieg im Wetterballon auf und blieb oben.}
    affiliations: [observatory]
    threat: 4
    stamina: 6
    defence: {physical: 3, energy: 4, mystic: 3}
    keywords: [flying]
    attacks:
      - {name: {en: Spark, de: Funke}, element: energy, range: 4, strength: 5, rules: *builds}
      - name: {en: Tail, de: Schweif}
        element: energy
        shape: beam
        range: 5
        strength: 6
        cost: 3
        rules: [{when: after_attacking, if_damage: true, effects: [{do: inflict, condition: brittle}]}]
    powers:
      - {name: {en: Slingshot, de: Schwung holen}, use: reactive, cost: 2, when: after_attacked, effects: [{do: advance}]}
  escapement:
    name: {en: Escapement, de: Unruh}
    alter_ego: Hedda Lindqvist
    icon: pocket-watch
    flavour: {en: She only meant to mend the clock., de: Sie wollte nur die Uhr reparieren.}
    affiliations: [observatory]
    threat: 4
    stamina: 6
    defence: {physical: 4, energy: 3, mystic: 3}
    grunt: tin_swarm
    attacks:
      - name: {en: Coil Gun, de: Spulenflinte}
        element: energy
        range: 3
        strength: 5
        rules: [*charge, {when: after_attacking, needs: [wild], effects: [{do: inflict, condition: leaking}]}]
    powers:
      - {name: {en: Overwind, de: Überdrehen}, use: active, cost: 3, once_a: turn, effects: [{do: extra_action}, {do: hurt, to: self}]}
  darkroom:
    name: {en: Darkroom, de: Dunkelkammer}
    alter_ego: Felix Aumont
    icon: photo-camera
    flavour: {en: Only his negative came out., de: Nur sein Negativ ist etwas geworden.}
    affiliations: [observatory, midway]
    threat: 3
    stamina: 5
    defence: {physical: 3, energy: 3, mystic: 4}
    keywords: [shrouded]
    attacks:
      - {name: {en: Flash Powder, de: Blitzpulver}, element: energy, range: 4, strength: 4, rules: *builds}
      - name: {en: Fixing Bath, de: Fixierbad}
        element: mystic
        range: 3
        strength: 6
        cost: 2
        rules: [{when: after_attacking, effects: [{do: inflict, condition: mired}]}]
  footnote:
    name: {en: Footnote, de: Fußnote}
    alter_ego: Mina Castell
    icon: quill-ink
    flavour: {en: Did the sums. Got no credit., de: Hat alles ausgerechnet. Wird nie genannt.}
    affiliations: [observatory]
    threat: 2
    stamina: 4
    defence: {physical: 3, energy: 3, mystic: 3}
    attacks:
      - name: {en: Objection, de: Einwand}
        element: mystic
        range: 3
        strength: 4
        rules: [*charge, {when: after_attacking, needs: [wild], effects: [{do: inflict, condition: muddled}]}]
    powers:
      - name: {en: See Above, de: Siehe oben}
        use: action
        target: {side: ally, range: 3}
        effects: [{do: gain, to: target}]

grunts:
  tin_swarm:
    name: {en: Tin Swarm, de: Blechschwarm}
    icon: scarab-beetle
    flavour: {en: One key winds them all., de: Ein Schlüssel zieht sie alle auf.}
    stamina: 3
    size: 1
    base: medium
    defence: {physical: 2, energy: 2, mystic: 2}
    attacks:
      - {name: {en: Nip, de: Zwicken}, element: physical, range: 1, strength: 3}

shards:
  ember_shard:
    name: {en: Ember Shard, de: Glutsplitter}
    icon: crystal-shine
    flavour: {en: It has not cooled by one degree., de: Er ist um kein Grad abgekühlt.}
    threat: 1
    powers:
      - {name: {en: White Heat, de: Weißglut}, use: reactive, cost: 2, when: hitting, effects: [{do: sharpen}]}
  rime_shard:
    name: {en: Rime Shard, de: Reifsplitter}
    icon: floating-crystal
    flavour: {en: Older than the sun and colder., de: Älter als die Sonne und kälter.}
    threat: 1
    powers:
      - name: {en: Hoarfrost, de: Raureif}
        use: active
        cost: 2
        target: {side: enemy, range: 4}
        effects: [{do: inflict, condition: mired}]
