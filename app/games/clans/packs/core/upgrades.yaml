upgrades:
  # The first age.
  kelp_hag:
    name: {en: Kelp Hag, de: Tangvettel}
    icon: witch-face
    flavour:
      en: "She combs her hair with what the nets bring up."
      de: "Sie kämmt sich mit dem, was in den Netzen hängt."
    age: 1
    slot: monster
    strength: 2
    effects: [{at: invade, do: slay}]
  skerry_crab:
    name: {en: Skerry Crab, de: Schärenkrabbe}
    icon: crab
    flavour:
      en: "It is on three charts, each time as an island."
      de: "Sie steht auf drei Seekarten, jedes Mal als Insel."
    age: 1
    slot: monster
    strength: 3
    bonus: {amount: 2, when: defending}
  squall_harpy:
    name: {en: Squall Harpy, de: Böenharpyie}
    icon: harpy
    flavour:
      en: "She smells a quarrel from the far shore."
      de: "Streit riecht sie noch vom anderen Ufer aus."
    age: 1
    copies: [4]
    slot: monster
    strength: 2
    powers: [roams]
  oar_mates:
    name: {en: Oar Mates, de: Rudergefährten}
    icon: viking-helmet
    age: 1
    slot: warrior
    strength: 1
    effects: [{at: invade, do: muster}]
  ring_giver:
    name: {en: Ring Giver, de: Ringspender}
    icon: crown
    age: 1
    slot: leader
    strength: 3
    effects: [{at: reward, do: glory, amount: 2}]
  funeral_barge:
    name: {en: Funeral Barge, de: Totenkahn}
    icon: sinking-ship
    age: 1
    copies: [3]
    slot: ship
    strength: 2
    effects: [{at: lost, do: glory, amount: 4}, {at: doom, do: glory, amount: 4}]
  mound_builders:
    name: {en: Mound Builders, de: Hügelbauer}
    icon: stone-pile
    age: 1
    slot: clan
    strength: 1
    effects: [{at: return, do: glory, per: dead}]
  skalds:
    name: {en: Skalds, de: Skalden}
    icon: drum
    age: 1
    slot: clan
    strength: 1
    effects: [{at: won, do: glory, amount: 2}]
  driftwood_forge:
    name: {en: Driftwood Forge, de: Treibholzesse}
    icon: anvil
    age: 1
    slot: clan
    strength: 1
    powers: [cheaper_upgrades]
  oath_stone:
    name: {en: Oath Stone, de: Schwurstein}
    icon: stone-tablet
    age: 1
    copies: [3]
    slot: clan
    strength: 1
    effects: [{at: quest, do: glory, amount: 2}]
  long_grudges:
    name: {en: Long Grudges, de: Alter Groll}
    icon: evil-eyes
    age: 1
    copies: [4]
    slot: clan
    strength: 1
    effects: [{at: lost, do: rage}]
  palisades:
    name: {en: Palisades, de: Palisaden}
    icon: palisade
    age: 1
    copies: [4]
    slot: clan
    strength: 1
    bonus: {amount: 2, when: defending}
  # The second age.
  peat_troll:
    name: {en: Peat Troll, de: Torftroll}
    icon: troll
    flavour:
      en: "Wrestle him, and you are tired until spring."
      de: "Wer mit ihm ringt, ist bis zum Frühjahr müde."
    age: 2
    slot: monster
    strength: 4
    effects: [{at: won, do: drain}]
  lantern_wight:
    name: {en: Lantern Wight, de: Laternenwicht}
    icon: floating-ghost
    flavour:
      en: "He kept the light once, and never gave back the key."
      de: "Er war einmal Feuerwärter und hat den Schlüssel nie abgegeben."
    age: 2
    slot: monster
    strength: 2
    powers: [enters_centre, wins_ties]
  mother_of_eels:
    name: {en: Mother of Eels, de: Aalmutter}
    icon: eel
    flavour:
      en: "The more legs in the water, the better."
      de: "Je mehr Beine im Wasser, desto besser."
    age: 2
    copies: [4]
    slot: monster
    strength: 2
    bonus: {per: rivals}
  shield_sworn:
    name: {en: The Shield-Sworn, de: Die Schildgeschworenen}
    icon: round-shield
    age: 2
    copies: [3]
    slot: warrior
    strength: 1
    bonus: {per: own, when: defending}
  war_caller:
    name: {en: War Caller, de: Heerrufer}
    icon: hunting-horn
    age: 2
    slot: leader
    strength: 3
    effects: [{at: invade, do: muster, amount: 2}]
  ram_prow:
    name: {en: Ram Prow, de: Rammsteven}
    icon: ship-bow
    age: 2
    slot: ship
    strength: 3
    powers: [invades_free]
  keeners:
    name: {en: Keeners, de: Klageweiber}
    icon: candle-skull
    age: 2
    slot: clan
    strength: 2
    effects: [{at: lost, do: glory, amount: 3}]
  tide_readers:
    name: {en: Tide Readers, de: Gezeitendeuter}
    icon: waves
    age: 2
    slot: clan
    strength: 1
    effects: [{at: doom, do: glory, amount: 2, per: own}]
  oath_keepers:
    name: {en: Oath Keepers, de: Eidwahrer}
    icon: wax-seal
    age: 2
    slot: clan
    strength: 2
    effects: [{at: quest, do: glory, amount: 3}]
  wreckers:
    name: {en: Wreckers, de: Strandräuber}
    icon: ship-wreck
    age: 2
    copies: [3]
    slot: clan
    strength: 2
    effects: [{at: reward, do: glory, amount: 2}]
  mead_hall:
    name: {en: Mead Hall, de: Methalle}
    icon: viking-longhouse
    age: 2
    copies: [4]
    slot: clan
    strength: 0
    effects: [{at: action_phase, do: rage, amount: 2}]
  whetstones:
    name: {en: Whetstones, de: Wetzsteine}
    icon: sharp-axe
    age: 2
    copies: [4]
    slot: clan
    strength: 1
    bonus: {amount: 2, when: attacking}
  # The third age.
  ebb_serpent:
    name: {en: Ebb Serpent, de: Ebbschlange}
    icon: sea-serpent
    flavour:
      en: "When it breathes in, the harbours run dry."
      de: "Wenn sie einatmet, fallen die Häfen trocken."
    age: 3
    slot: monster
    strength: 5
    effects: [{at: invade, do: drain, amount: 2}]
  drowned_king:
    name: {en: The Drowned King, de: Der ertrunkene König}
    icon: crowned-skull
    flavour:
      en: "His realm grows with every tide."
      de: "Sein Reich wächst mit jeder Flut."
    age: 3
    slot: monster
    strength: 3
    effects: [{at: doom, do: glory, amount: 8}]
  harbour_eater:
    name: {en: Harbour Eater, de: Hafenfresser}
    icon: giant-squid
    flavour:
      en: "It leaves the anchors."
      de: "Die Anker lässt er übrig."
    age: 3
    copies: [4]
    slot: monster
    strength: 4
    effects: [{at: invade, do: slay, amount: 2}]
  grey_veterans:
    name: {en: Grey Veterans, de: Graubärte}
    icon: beard
    age: 3
    slot: warrior
    strength: 2
    powers: [invades_free]
  last_jarl:
    name: {en: The Last Jarl, de: Der letzte Jarl}
    icon: stone-throne
    age: 3
    copies: [3]
    slot: leader
    strength: 4
    bonus: {amount: 3, when: centre}
    powers: [enters_centre]
  saga_ship:
    name: {en: Saga Ship, de: Sagenschiff}
    icon: drakkar-dragon
    age: 3
    slot: ship
    strength: 3
    effects: [{at: won, do: glory, amount: 3}]
  roll_of_the_dead:
    name: {en: Roll of the Dead, de: Totenrolle}
    icon: scroll-unfurled
    age: 3
    slot: clan
    strength: 2
    effects: [{at: return, do: glory, amount: 2, per: dead}]
  boundary_stones:
    name: {en: Boundary Stones, de: Grenzsteine}
    icon: stone-stack
    age: 3
    slot: clan
    strength: 2
    effects: [{at: return, do: glory, amount: 3, per: provinces}]
  saga_carvers:
    name: {en: Saga Carvers, de: Sagenschnitzer}
    icon: rune-sword
    age: 3
    slot: clan
    strength: 2
    effects: [{at: won, do: glory, amount: 4}]
  oaths_kept:
    name: {en: Every Oath Kept, de: Kein Eid gebrochen}
    icon: laurel-crown
    age: 3
    copies: [3]
    slot: clan
    strength: 2
    effects: [{at: quest, do: glory, amount: 5}]
  sworn_purpose:
    name: {en: Sworn Purpose, de: Geschworenes Ziel}
    icon: tattered-banner
    age: 3
    copies: [4]
    slot: clan
    strength: 0
    bonus: {per: quests}
  tide_brides:
    name: {en: Tide Brides, de: Flutbräute}
    icon: wave-crest
    age: 3
    copies: [4]
    slot: clan
    strength: 2
    bonus: {amount: 2, when: doomed}
    effects: [{at: doom, do: glory, amount: 2, per: own}]
