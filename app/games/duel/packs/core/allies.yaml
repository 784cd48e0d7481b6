allies:
  # For everybody.
  mudlark:
    name: {en: Mudlark, de: Schlickgräber}
    icon: dig-dug
    flavour:
      en: Everything he finds was somebody's.
      de: Alles, was er findet, hat mal jemandem gehört.
    cost: 1
    attack: 1
    health: 1
    triggers:
      - at: destruction
        effects: [{do: draw}]
  salvage_diver:
    name: {en: Salvage Diver, de: Bergungstaucherin}
    icon: scuba-mask
    flavour:
      en: Three minutes on one breath, four for gold.
      de: Drei Minuten mit einem Atemzug, für Gold vier.
    cost: 2
    attack: 2
    health: 2
    keywords: [submerged]
  doorstep_crab:
    name: {en: Doorstep Crab, de: Schwellenkrabbe}
    icon: crab
    flavour:
      en: It has the house now, and it is not receiving.
      de: Das Haus gehört jetzt ihr, und sie empfängt nicht.
    cost: 2
    attack: 1
    health: 3
    keywords: [protector]
  chart_seller:
    name: {en: Chart Seller, de: Kartenhändler}
    icon: treasure-map
    flavour:
      en: Accurate as of the flood.
      de: "Stand: vor der Flut."
    cost: 3
    attack: 2
    health: 2
    triggers:
      - at: arrival
        effects: [{do: draw}]
  wreck_breaker:
    name: {en: Wreck Breaker, de: Abwracker}
    icon: crowbar
    flavour:
      en: Nothing is nailed down for long.
      de: Nichts bleibt lange niet- und nagelfest.
    cost: 4
    attack: 3
    health: 3
    powers:
      - cost: 1
        sacrifice: true
        effects: [{do: destroy, to: {target: equipment}}]
  drowned_sentry:
    name: {en: Drowned Sentry, de: Ertrunkene Wache}
    icon: guards
    flavour:
      en: Nobody came to relieve him.
      de: Niemand kam, ihn abzulösen.
    cost: 5
    attack: 3
    health: 4
    keywords: [protector]
  belfry_conger:
    name: {en: Belfry Conger, de: Glockenturm-Meeraal}
    icon: eel
    flavour:
      en: Sixty steps, and it fills them all.
      de: Sechzig Stufen, und er füllt sie alle.
    cost: 6
    attack: 4
    health: 5
    keywords: [slippery]
  old_gullet:
    name: {en: Old Gullet, de: Alter Schlund}
    icon: angler-fish
    flavour:
      en: The crown was last seen near its mouth.
      de: Die Krone sah man zuletzt nahe an seinem Maul.
    cost: 7
    attack: 5
    health: 6
    unique: true
    keywords: [warded]
    triggers:
      - at: arrival
        effects: [{do: damage, to: {target: opposing_ally}, amount: 3}]
  # Lantern Quay.
  lamplighter:
    name: {en: Lamplighter, de: Laternenanzünder}
    icon: old-lantern
    flavour:
      en: First out, last home.
      de: Als Erster draußen, als Letzter daheim.
    faction: lantern_quay
    cost: 1
    attack: 1
    health: 2
  powder_carrier:
    name: {en: Powder Carrier, de: Pulverträger}
    icon: barrel
    flavour:
      en: Do not startle him.
      de: Bitte nicht erschrecken.
    faction: lantern_quay
    cost: 2
    attack: 2
    health: 1
    triggers:
      - at: destruction
        effects: [{do: damage, to: {target: character}, amount: 1}]
  quay_watch:
    name: {en: Quay Watch, de: Kaiwache}
    icon: halberd
    flavour:
      en: Move along, the sea included.
      de: Weitergehen, das gilt auch für das Meer.
    faction: lantern_quay
    cost: 2
    attack: 2
    health: 2
    keywords: [protector]
  anchor_smith:
    name: {en: Anchor Smith, de: Ankerschmiedin}
    icon: anvil-impact
    flavour:
      en: She makes nothing light.
      de: Leichtes macht sie nicht.
    faction: lantern_quay
    cost: 3
    attack: 2
    health: 3
    ongoing: [{to: your_weapons, attack: 1}]
  harpooner:
    name: {en: Harpooner, de: Harpunierin}
    icon: harpoon-trident
    flavour:
      en: She likes her quarrels at twenty paces.
      de: Streit mag sie auf zwanzig Schritt.
    faction: lantern_quay
    cost: 3
    attack: 2
    health: 2
    keywords: [outranging]
  ships_surgeon:
    name: {en: Ship's Surgeon, de: Schiffsärztin}
    icon: hand-bandage
    flavour:
      en: Bite on this.
      de: Beiß hier drauf.
    faction: lantern_quay
    cost: 3
    attack: 2
    health: 4
    powers:
      - exhaust: true
        effects: [{do: heal, to: {target: character}, amount: 2}]
  lifeboat_crew:
    name: {en: Lifeboat Crew, de: Rettungsmannschaft}
    icon: canoe
    flavour:
      en: They come when nobody else would.
      de: Sie kommen, wenn sonst keiner käme.
    faction: lantern_quay
    cost: 3
    attack: 2
    health: 3
    instant: true
    keywords: [protector]
  customs_officer:
    name: {en: Customs Officer, de: Zöllner}
    icon: wax-seal
    flavour:
      en: Anything to declare? War, you say.
      de: Etwas zu erklären? Den Krieg, soso.
    faction: lantern_quay
    cost: 4
    attack: 3
    health: 3
    triggers:
      - at: arrival
        effects: [{do: send_back, to: {target: opposing_ally, max_cost: 3}}]
  harbour_mistress:
    name: {en: Harbour Mistress Okka, de: Hafenmeisterin Okka}
    icon: ship-wheel
    flavour:
      en: She knows every keel by its creak.
      de: Sie kennt jeden Kiel am Knarren.
    faction: lantern_quay
    cost: 5
    attack: 3
    health: 4
    unique: true
    ongoing: [{to: your_other_allies, health: 1}]
  brass_diver:
    name: {en: Brass Diver, de: Messingtaucher}
    icon: diving-helmet
    flavour:
      en: Slow to arrive, slower to leave.
      de: Er kommt langsam und geht noch langsamer.
    faction: lantern_quay
    cost: 6
    attack: 4
    health: 6
    keywords: [protector]
  # Reedmark.
  reed_cutter:
    name: {en: Reed Cutter, de: Schilfschneider}
    icon: sickle
    flavour:
      en: "Ankles, reeds: the same height."
      de: "Knöchel, Schilf: dieselbe Höhe."
    faction: reedmark
    cost: 1
    attack: 2
    health: 1
  eel_catcher:
    name: {en: Eel Catcher, de: Aalfängerin}
    icon: fishing-net
    flavour:
      en: One takes after one's work.
      de: Die Arbeit färbt ab.
    faction: reedmark
    cost: 2
    attack: 2
    health: 2
    keywords: [slippery]
  marsh_light:
    name: {en: Marsh Light, de: Irrlicht}
    icon: fairy
    flavour:
      en: This way. No, this way.
      de: Hier entlang. Nein, hier.
    faction: reedmark
    cost: 2
    attack: 1
    health: 1
    keywords: [submerged]
    powers:
      - exhaust: true
        effects: [{do: damage, to: opposing_hero, amount: 1}]
  stilt_runner:
    name: {en: Stilt Runner, de: Stelzenläufer}
    icon: sprint
    flavour:
      en: He arrives before the news of him.
      de: Er ist schneller da als die Nachricht von ihm.
    faction: reedmark
    cost: 3
    attack: 3
    health: 1
    keywords: [eager]
  bog_toad:
    name: {en: Bog Toad, de: Moorkröte}
    icon: frog
    flavour:
      en: It sits where you meant to go.
      de: Sie sitzt da, wo du hinwolltest.
    faction: reedmark
    cost: 3
    attack: 2
    health: 4
    keywords: [protector]
  peat_witch:
    name: {en: Peat Witch, de: Torfhexe}
    icon: cauldron
    flavour:
      en: Her grudges smoulder for years.
      de: Ihr Groll schwelt jahrelang.
    faction: reedmark
    cost: 4
    attack: 2
    health: 3
    powers:
      - cost: 1
        exhaust: true
        effects: [{do: damage, to: {target: character}, amount: 1}]
  sedge_boar:
    name: {en: Sedge Boar, de: Seggenkeiler}
    icon: boar
    flavour:
      en: The path is wherever it has been.
      de: Ein Weg ist, wo er gewesen ist.
    faction: reedmark
    cost: 4
    attack: 4
    health: 3
  mother_rushlight:
    name: {en: Mother Rushlight, de: Mutter Binsenlicht}
    icon: tribal-mask
    flavour:
      en: Half the marsh calls her aunt.
      de: Das halbe Moor nennt sie Tante.
    faction: reedmark
    cost: 5
    attack: 3
    health: 4
    unique: true
    ongoing: [{to: your_other_allies, attack: 1}]
  bog_sleeper:
    name: {en: Bog Sleeper, de: Moorschläfer}
    icon: mummy-head
    flavour:
      en: The peat keeps everything.
      de: Der Torf bewahrt alles auf.
    faction: reedmark
    cost: 5
    attack: 3
    health: 4
    triggers:
      - at: arrival
        effects: [{do: recover_ally}]
  fen_wyrm:
    name: {en: Fen Wyrm, de: Fennwurm}
    icon: sea-serpent
    flavour:
      en: That was no causeway.
      de: Das war kein Knüppeldamm.
    faction: reedmark
    cost: 6
    attack: 5
    health: 5
  # Of one class.
  storm_petrel:
    name: {en: Storm Petrel, de: Sturmschwalbe}
    icon: swallow
    flavour:
      en: Where it flies, she is about to shout.
      de: Wo sie fliegt, wird es gleich laut.
    class: squallcaller
    cost: 2
    attack: 2
    health: 3
    triggers:
      - at: ability_played
        effects: [{do: damage, to: opposing_hero, amount: 1}]
  bell_novice:
    name: {en: Bell Novice, de: Glockennovizin}
    icon: prayer
    flavour:
      en: She counts the strokes, and hits on the last.
      de: Sie zählt die Schläge, und der letzte ist ihrer.
    class: bellkeeper
    cost: 2
    attack: 2
    health: 3
    triggers:
      - at: hero_healed
        effects: [{do: damage, to: {target: character}, amount: 1}]
  grey_heron:
    name: {en: Grey Heron, de: Graureiher}
    icon: heron
    flavour:
      en: An hour of nothing, then the beak.
      de: Eine Stunde nichts, dann der Schnabel.
    class: fowler
    cost: 4
    attack: 2
    health: 3
    keywords: [outranging, eager]
  carrion_skua:
    name: {en: Carrion Skua, de: Raubmöwe}
    icon: vulture
    flavour:
      en: It mourns loudly, with its mouth full.
      de: Sie trauert laut und mit vollem Schnabel.
    class: fowler
    cost: 3
    attack: 2
    health: 3
    triggers:
      - at: ally_destruction
        effects: [{do: damage, to: opposing_hero, amount: 1}]
  # Tokens.
  gull:
    name: {en: Gull, de: Möwe}
    icon: seagull
    cost: 0
    attack: 1
    health: 1
    token: true
  drowned_ringer:
    name: {en: Drowned Ringer, de: Ertrunkener Glöckner}
    icon: floating-ghost
    cost: 0
    attack: 1
    health: 2
    keywords: [protector]
    token: true
