crises:
  gas_mains:
    name: {en: The Gas Mains Are Singing, de: Die Gasleitungen singen}
    icon: valve
    flavour: {en: Somebody has to stand on the lids., de: Jemand muss sich auf die Deckel stellen.}
    type: secure
    threat: 17
    token: site
    scoring: secured
    spots: [[7, 18], [18, 18], [29, 18]]
  craters:
    name: {en: Four Warm Craters, de: Vier warme Krater}
    icon: meteor-impact
    flavour: {en: It tingles at first., de: Anfangs kribbelt es nur.}
    type: secure
    threat: 18
    token: site
    scoring: secured
    spots: [[18, 12], [8, 18], [28, 18], [18, 24]]
    rules: [{when: cleanup, effects: [{do: hurt, to: self}, {do: gain}]}]
  signal_boxes:
    name: {en: Runaway Points, de: Die Weichen spielen verrückt}
    icon: lever
    flavour: {en: Every train wants the same platform., de: Alle Züge wollen auf dasselbe Gleis.}
    type: secure
    threat: 16
    token: switch
    scoring: controlled
    spots: [[8, 14], [18, 18], [28, 22]]
    fixes_terrain: true
  geysers:
    name: {en: The Drains Run Backwards, de: Die Gullys laufen rückwärts}
    icon: water-fountain
    flavour: {en: Mind the wet cobbles., de: "Vorsicht, nasses Pflaster."}
    type: secure
    threat: 19
    token: site
    scoring: secured
    spots: [[11, 13], [25, 13], [11, 23], [25, 23]]
    rules: [{when: after_attacked, if_damage: true, effects: [{do: push, to: self, direction: away, size: 3}]}]
  wireless:
    name: {en: A Voice on the Wireless, de: Eine Stimme im Radio}
    icon: radio-tower
    flavour: {en: It knows your name., de: Sie kennt deinen Namen.}
    type: secure
    threat: 20
    token: switch
    scoring: controlled
    spots: [[18, 13], [6, 18], [30, 18], [18, 23]]
    rules: [{when: interaction, effects: [{do: inflict, to: self, condition: muddled}]}]
  barricades:
    name: {en: Hold the Crossroads, de: Haltet die Kreuzungen}
    icon: barricade
    flavour: {en: The ambulances must get through., de: Die Krankenwagen müssen durch.}
    type: secure
    threat: 15
    token: site
    scoring: secured
    spots: [[10, 22], [18, 18], [26, 14]]
    fixes_terrain: true
    rules: [{when: targeted, effects: [{do: add_dice}]}]
  sleepwalkers:
    name: {en: Sleepwalkers, de: Schlafwandler}
    icon: sleepy
    flavour: {en: All of them are heading for the water., de: Alle gehen aufs Wasser zu.}
    type: extraction
    threat: 17
    token: civilian
    scoring: held
    spots: [[12, 18], [24, 18], [4, 18], [32, 18]]
    most_held: 1
  hot_fragments:
    name: {en: Too Hot to Hold, de: Zu heiß zum Anfassen}
    icon: burning-meteor
    flavour: {en: Bring oven gloves., de: Bring Topflappen mit.}
    type: extraction
    threat: 18
    token: asset
    scoring: held
    spots: [[10, 16], [18, 18], [26, 20]]
    rules: [{when: activation_end, effects: [{do: hurt, to: self}]}]
  plates:
    name: {en: The Missing Plates, de: Die verschwundenen Fotoplatten}
    icon: film-strip
    flavour: {en: They show a second comet., de: Sie zeigen einen zweiten Kometen.}
    type: extraction
    threat: 16
    token: asset
    scoring: held
    spots: [[6, 20], [18, 18], [30, 16]]
  heavy_iron:
    name: {en: Star Iron, de: Sterneneisen}
    icon: metal-bar
    flavour: {en: The size of an egg and the weight of a stove., de: Groß wie ein Ei und schwer wie ein Ofen.}
    type: extraction
    threat: 19
    token: asset
    scoring: held
    spots: [[14, 15], [22, 21], [5, 21], [31, 15]]
    most_held: 1
    rules: [{when: interaction, effects: [{do: inflict, to: self, condition: mired}]}]
  councillors:
    name: {en: The Council Has Scattered, de: Der Stadtrat ist geflohen}
    icon: top-hat
    flavour: {en: Three make a quorum., de: Zu dritt sind sie beschlussfähig.}
    type: extraction
    threat: 20
    token: civilian
    scoring: held
    spots: [[18, 14], [18, 22], [9, 18], [27, 18]]
    most_held: 2
    rules: [{when: targeting, effects: [{do: add_dice}]}]
  glowing_cats:
    name: {en: The Cats Are Glowing, de: Die Katzen leuchten}
    icon: cat
    flavour: {en: They do not wish to be rescued., de: Sie möchten nicht gerettet werden.}
    type: extraction
    threat: 15
    token: civilian
    scoring: held
    spots: [[7, 15], [18, 18], [29, 21]]
    most_held: 1
    rules: [{when: interaction, effects: [{do: inflict, to: self, condition: gashed}]}]

one_shots:
  comet_dust:
    name: {en: Comet Dust, de: Kometenstaub}
    icon: sparkles
    flavour: {en: Try not to breathe in., de: Möglichst nicht einatmen.}
    threat: -2
    rules: [{when: power_phase, effects: [{do: gain}]}]
  blackout:
    name: {en: Blackout, de: Stromausfall}
    icon: night-sky
    flavour: {en: The only light is the one in the sky., de: Das einzige Licht steht am Himmel.}
    threat: 2
    rules: [{when: targeted, effects: [{do: take_cover}]}]

rosters:
  night_shift:
    name: {en: The Night Shift, de: Die Nachtschicht}
    icon: street-light
    flavour:
      en: Hard to put down and quick to patch up. A good first roster.
      de: Schwer umzuwerfen und schnell verarztet. Gut für die erste Partie.
    characters: [streetlamp, standpipe, soot, sister_iodine, last_tram, late_edition, footnote, gaff, perihelion, tightrope]
    tactics: [tea_break, overtime, heads_down, second_wind, make_room, short_cut, smelling_salts, all_or_nothing, deep_breath, one_more_thing]
    crises: [gas_mains, craters, signal_boxes, barricades, geysers, sleepwalkers, hot_fragments, plates, councillors, glowing_cats]
  observatory:
    name: {en: The Observatory, de: Die Sternwarte}
    icon: telescope
    flavour:
      en: Long ranges, reliable dice and a swarm of tin beetles.
      de: Große Reichweiten, verlässliche Würfel und ein Schwarm Blechkäfer.
    characters: [madame_azimuth, escapement, perihelion, darkroom, footnote, old_orrery, sister_iodine, bad_penny, tealeaf, standpipe]
    shards: {ember_shard: madame_azimuth}
    tactics: [as_calculated, field_trial, second_wind, deep_breath, sand_in_the_eyes, heads_down, short_cut, all_or_nothing, slip_away, make_room]
    crises: [gas_mains, craters, signal_boxes, wireless, barricades, sleepwalkers, hot_fragments, plates, heavy_iron, councillors]
  midway:
    name: {en: The Midway, de: Der Rummel}
    icon: carousel
    flavour:
      en: Gets close, and throws whatever and whoever is there.
      de: Geht nah heran und wirft, was und wen es dort findet.
    characters: [barker, iron_gerda, mister_meek, paraffin, tightrope, tealeaf, darkroom, foghorn, late_edition, last_tram]
    tactics: [alley_oop, drum_roll, whatever_is_handy, all_or_nothing, now_it_is_personal, heads_down, second_wind, short_cut, make_room, one_more_thing]
    crises: [gas_mains, craters, geysers, wireless, barricades, sleepwalkers, hot_fragments, heavy_iron, councillors, glowing_cats]
  bilge:
    name: {en: The Bilge Company, de: Die Bilgenbande}
    icon: anchor
    flavour:
      en: Grabs the goods first, and starves the other side of power.
      de: Schnappt sich zuerst die Ware und dreht der Gegenseite die Kraft ab.
    characters: [widow_tide, deadweight, gaff, stowaway, bad_penny, foghorn, soot, tealeaf, iron_gerda, footnote]
    shards: {rime_shard: tealeaf}
    tactics: [below_the_waterline, smugglers_hatch, short_cut, heads_down, second_wind, smelling_salts, slip_away, sand_in_the_eyes, deep_breath, make_room]
    crises: [gas_mains, signal_boxes, geysers, wireless, craters, sleepwalkers, plates, heavy_iron, councillors, glowing_cats]
