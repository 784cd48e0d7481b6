figures:
  foreman:
    name: {en: Foreman, de: Rottenführer}
    icon: whistle
    flavour: {en: "Nobody has paid him in a year. He still starts at six.", de: "Seit einem Jahr ohne Lohn. Er fängt trotzdem um sechs an."}
    leader: 1
    shooting: 2
    melee: 4
    toughness: 4
    weapon: mail_gun
    cost: 16
  paymistress:
    name: {en: Paymistress, de: Zahlmeisterin}
    icon: abacus
    flavour: {en: "She knows what everybody is owed, and keeps it.", de: "Sie weiß, was jedem zusteht, und behält es."}
    leader: 1
    shooting: 4
    melee: 2
    toughness: 3
    weapon: revolver
    cost: 15
  engine_driver:
    name: {en: Engine driver, de: Lokführerin}
    icon: steampunk-goggles
    flavour: {en: "She has never once reversed.", de: "Sie ist noch nie rückwärts gefahren."}
    leader: 2
    shooting: 3
    melee: 3
    toughness: 4
    weapon: flare_pistol
    cost: 19
  stationmaster:
    name: {en: Stationmaster, de: Bahnhofsvorsteher}
    icon: top-hat
    flavour: {en: "The train is merely late.", de: "Der Zug hat bloß Verspätung."}
    leader: 3
    shooting: 3
    melee: 2
    toughness: 4
    weapon: carbine
    cost: 23

  coal_picker:
    name: {en: Coal picker, de: Kohlenklauber}
    icon: knapsack
    flavour: {en: "Whatever falls off is his.", de: "Was herunterfällt, gehört ihm."}
    shooting: 2
    melee: 1
    toughness: 2
    weapon: bolt_sling
    cost: 7
    most: 6
  stoker:
    name: {en: Stoker, de: Heizer}
    icon: furnace
    flavour: {en: "Four tons a shift, and now nothing to shovel.", de: "Vier Tonnen pro Schicht, und jetzt nichts mehr zu schaufeln."}
    shooting: 0
    melee: 3
    toughness: 4
    weapon: coal_shovel
    cost: 9
    most: 6
  brakeman:
    name: {en: Brakeman, de: Bremser}
    icon: cog
    flavour: {en: "He brings things to a halt.", de: "Er bringt Dinge zum Stehen."}
    shooting: 3
    melee: 2
    toughness: 3
    weapon: revolver
    cost: 10
    most: 6
  mail_guard:
    name: {en: Mail guard, de: Postwache}
    icon: wax-seal
    flavour: {en: "Still guarding eleven undelivered letters.", de: "Bewacht noch immer elf unzugestellte Briefe."}
    shooting: 3
    melee: 2
    toughness: 4
    weapon: mail_gun
    cost: 11
  riveter:
    name: {en: Riveter, de: Nieterin}
    icon: anvil-impact
    flavour: {en: "A plank is not a wall.", de: "Ein Brett ist keine Wand."}
    shooting: 3
    melee: 2
    toughness: 3
    weapon: rivet_gun
    cost: 11
  signalwoman:
    name: {en: Signalwoman, de: Signalwärterin}
    icon: old-lantern
    flavour: {en: "Red means stop.", de: "Rot heißt Halt."}
    shooting: 2
    melee: 1
    toughness: 3
    weapon: flare_pistol
    cost: 11
    most: 2
  line_walker:
    name: {en: Line walker, de: Streckenläufer}
    icon: walking-boot
    flavour: {en: "He has counted every sleeper from here to the coast.", de: "Er hat jede Schwelle von hier bis zur Küste gezählt."}
    shooting: 3
    melee: 2
    toughness: 3
    weapon: carbine
    cost: 12
  track_layer:
    name: {en: Track layer, de: Gleisleger}
    icon: hammer-drop
    flavour: {en: "One blow to a spike.", de: "Ein Schlag pro Nagel."}
    shooting: 0
    melee: 4
    toughness: 5
    weapon: spike_maul
    cost: 13
    most: 2
    base: 40
  surveyor:
    name: {en: Surveyor, de: Landvermesserin}
    icon: spyglass
    flavour: {en: "She can tell you the distance to the inch.", de: "Sie nennt dir die Entfernung auf den Zoll genau."}
    shooting: 3
    melee: 1
    toughness: 2
    weapon: survey_rifle
    cost: 14
    most: 2

gangs:
  wage_office:
    name: {en: The Wage Office, de: Das Lohnbüro}
    icon: two-coins
    flavour: {en: "Revolvers and carbines: a good first gang.", de: "Revolver und Karabiner: eine gute erste Bande."}
    figures: [paymistress, brakeman, line_walker, mail_guard, line_walker, brakeman, surveyor, stoker, riveter, brakeman, mail_guard, coal_picker]
  track_gang:
    name: {en: The Track Gang, de: Die Gleisrotte}
    icon: wood-beam
    flavour: {en: "Tough, and best at arm's length.", de: "Zäh, und auf Armlänge am besten."}
    figures: [foreman, stoker, mail_guard, track_layer, riveter, stoker, line_walker, track_layer, mail_guard, brakeman, stoker, coal_picker]
  engine_shed:
    name: {en: The Engine Shed, de: Der Lokschuppen}
    icon: gear-hammer
    flavour: {en: "Short ranges, and no cover is safe from them.", de: "Kurze Reichweiten, und keine Deckung ist vor ihnen sicher."}
    figures: [engine_driver, riveter, brakeman, signalwoman, stoker, riveter, line_walker, signalwoman, stoker, brakeman, coal_picker, coal_picker]
  platform_one:
    name: {en: Platform One, de: Gleis Eins}
    icon: ringing-bell
    flavour: {en: "Long guns and a full hand, with a leader worth a lot to the enemy.", de: "Lange Läufe und eine volle Hand, mit einem Anführer, der dem Gegner viel wert ist."}
    figures: [stationmaster, coal_picker, brakeman, line_walker, coal_picker, surveyor, mail_guard, stoker, surveyor, line_walker, coal_picker, brakeman]
