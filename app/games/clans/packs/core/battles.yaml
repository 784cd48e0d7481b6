battles:
  # The first age.
  hard_blow:
    name: {en: Hard Blow, de: Harter Hieb}
    icon: axe-swing
    age: 1
    strength: 4
  shoulder_charge:
    name: {en: Shoulder Charge, de: Rammstoß}
    icon: shield-bash
    age: 1
    copies: [2, 3]
    strength: 3
  thrown_spear:
    name: {en: Thrown Spear, de: Speerwurf}
    icon: thrown-spear
    age: 1
    copies: [2, 4]
    strength: 2
  dawn_raid:
    name: {en: Dawn Raid, de: Überfall im Morgengrauen}
    icon: sunrise
    age: 1
    strength: 1
    bonus: {amount: 2, when: attacking}
  barred_gate:
    name: {en: Barred Gate, de: Verriegeltes Tor}
    icon: hill-fort
    age: 1
    copies: [4]
    strength: 1
    bonus: {amount: 3, when: defending}
  boast:
    name: {en: Boast, de: Prahlerei}
    icon: beer-horn
    age: 1
    copies: [2, 4]
    strength: 1
    effects: [{at: won, do: glory, amount: 3}]
  sore_loser:
    name: {en: Sore Loser, de: Schlechter Verlierer}
    icon: angry-eyes
    age: 1
    strength: 0
    effects: [{at: lost, do: drain}, {at: lost, do: rage, amount: 2}]
  mocking_verse:
    name: {en: Mocking Verse, de: Spottvers}
    icon: lyre
    age: 1
    strength: 0
    effects: [{at: lost, do: steal, amount: 2}]
  pitfall:
    name: {en: Pitfall, de: Fallgrube}
    icon: wolf-trap
    age: 1
    strength: 1
    effects: [{at: reveal, do: slay}]
  steady_nerve:
    name: {en: Steady Nerve, de: Ruhige Hand}
    icon: viking-shield
    age: 1
    copies: [3]
    strength: 2
    powers: [wins_ties]
  # The second age.
  splitting_blow:
    name: {en: Splitting Blow, de: Spalthieb}
    icon: battle-axe
    age: 2
    strength: 5
  wedge:
    name: {en: Wedge, de: Keil}
    icon: spears
    age: 2
    copies: [2, 3]
    strength: 4
  hail_of_stones:
    name: {en: Hail of Stones, de: Steinhagel}
    icon: falling-rocks
    age: 2
    copies: [2, 4]
    strength: 3
  locked_shields:
    name: {en: Locked Shields, de: Schild an Schild}
    icon: shield-echoes
    age: 2
    strength: 1
    bonus: {per: own}
  back_to_the_sea:
    name: {en: Back to the Sea, de: Das Meer im Rücken}
    icon: sea-cliff
    age: 2
    copies: [4]
    strength: 2
    bonus: {amount: 4, when: outnumbered}
  trophies:
    name: {en: Trophies, de: Trophäen}
    icon: horned-helm
    age: 2
    copies: [2, 4]
    strength: 2
    effects: [{at: won, do: glory, amount: 2, per: rivals}]
  lament:
    name: {en: Lament, de: Klagelied}
    icon: harp
    age: 2
    strength: 0
    effects: [{at: lost, do: glory, amount: 2, per: own}]
  younger_brothers:
    name: {en: Younger Brothers, de: Jüngere Brüder}
    icon: viking-head
    age: 2
    strength: 0
    effects: [{at: lost, do: muster, amount: 2}]
  sea_fog:
    name: {en: Sea Fog, de: Seenebel}
    icon: fog
    age: 2
    strength: 2
    powers: [silences]
  false_beacon:
    name: {en: False Beacon, de: Falsches Leuchtfeuer}
    icon: fire-bowl
    age: 2
    copies: [3]
    strength: 2
    effects: [{at: reveal, do: slay}]
  # The third age.
  last_blow:
    name: {en: The Last Blow, de: Der letzte Hieb}
    icon: war-axe
    age: 3
    strength: 6
  storm_of_axes:
    name: {en: Storm of Axes, de: Axtgewitter}
    icon: crossed-axes
    age: 3
    copies: [2, 3]
    strength: 5
  breakers:
    name: {en: Breakers, de: Brecher}
    icon: wave-strike
    age: 3
    copies: [2, 4]
    strength: 4
  drowned_host:
    name: {en: The Drowned Host, de: Das nasse Heer}
    icon: ghost-ally
    age: 3
    strength: 2
    bonus: {per: dead}
  single_combat:
    name: {en: Single Combat, de: Zweikampf}
    icon: sword-clash
    age: 3
    copies: [4]
    strength: 2
    bonus: {amount: 5, when: alone}
  deed_for_the_ages:
    name: {en: A Deed for the Ages, de: Eine Tat für die Ewigkeit}
    icon: rune-stone
    age: 3
    copies: [2, 4]
    strength: 2
    effects: [{at: won, do: raise}]
  stolen_song:
    name: {en: Stolen Song, de: Gestohlenes Lied}
    icon: raven
    age: 3
    strength: 0
    effects: [{at: lost, do: steal, amount: 4}]
  burning_ship:
    name: {en: Burning Ship, de: Brennendes Schiff}
    icon: pyre
    age: 3
    strength: 0
    effects: [{at: lost, do: glory, amount: 3, per: own}]
  undertow:
    name: {en: Undertow, de: Sog}
    icon: big-wave
    age: 3
    strength: 2
    effects: [{at: reveal, do: slay, amount: 2}]
  dead_calm:
    name: {en: Dead Calm, de: Totenflaute}
    icon: boat-horizon
    age: 3
    copies: [3]
    strength: 3
    powers: [silences]
