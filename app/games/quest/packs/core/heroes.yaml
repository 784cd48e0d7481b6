heroes:
  # Draws the crowd, and is the better for it.
  brunna:
    name: {en: Brunna, de: Brunna}
    title: {en: Anvil-Bearer, de: Ambossträgerin}
    icon: dwarf-helmet
    flavour:
      en: "Somebody once told her to drop everything and come. She kept the anvil."
      de: "Sie sollte alles stehen und liegen lassen. Den Amboss nahm sie trotzdem mit."
    health: [24, 16, 13]
    ready: rest
    passives: [{when: [{is: at_least, n: 2, of: engaged}], defence: 2}]
    actions:
      attack:
        basic:
          name: {en: Hammer Blow, de: Hammerschlag}
          icon: hammer-drop
          dice: 2
          passives: [{successes: 1}]
          after: [{do: exhaust_enemy, enemy: target}]
        advanced:
          name: {en: Anvil Swing, de: Ambosswirbel}
          icon: anvil-impact
          dice: 3
          passives: [{targets: 2}]
          before: [{do: boost, dice: {per: engaged}}]
          after: [{do: exhaust_enemy, enemy: target}]
      explore:
        basic:
          name: {en: Barge Through, de: Drängeln}
          icon: push
          dice: 2
          before: [{do: boost, successes: {per: engaged}}]
        advanced:
          name: {en: New Doorway, de: Durchbruch}
          icon: broken-wall
          dice: 3
          after: [{do: damage, enemy: each_engaged}]
      rest:
        basic:
          name: {en: Dig In, de: Verschanzen}
          icon: shield-bash
          dice: 2
          after: [{do: damage, enemy: engaged}]
        advanced:
          name: {en: Iron Nap, de: Eisenschlaf}
          icon: shield-reflect
          dice: 3
          passives: [{defence: 2}]
          after: [{do: damage, enemy: engaged, amount: {per: defence, most: 3}}]
      aid:
        basic:
          name: {en: Over Here, de: Hierher}
          icon: shouting
          dice: 2
          after: [{do: may, effects: [{do: engage, enemy: any}]}]
        advanced:
          name: {en: Behind Me, de: Hinter mich}
          icon: surrounded-shield
          dice: 3
          after: [{do: boost, hero: aided, defence: 2}, {do: may, effects: [{do: engage, enemy: any}]}]

  # Kills at a distance, and is at a loss once something reaches her.
  wren:
    name: {en: Wren, de: Merle}
    title: {en: Poacher, de: Wilderin}
    icon: robin-hood-hat
    flavour:
      en: "It was this or the stocks, and the stocks have no view."
      de: "Sie hatte die Wahl: Bergwerk oder Pranger. Am Pranger zieht es."
    health: [20, 13, 10]
    ready: explore
    passives: [{action: attack, when: [{is: at_most, n: 0, of: engaged}], successes: 1}]
    actions:
      attack:
        basic:
          name: {en: Long Shot, de: Weitschuss}
          icon: high-shot
          dice: 2
          passives: [{ranged: true}]
        advanced:
          name: {en: Skewer, de: Durchschuss}
          icon: double-shot
          dice: 3
          passives: [{ranged: true, targets: 1, pierce: 1}]
      explore:
        basic:
          name: {en: Scout Ahead, de: Spähen}
          icon: spyglass
          dice: 2
          after: [{do: turn_up, enemy: each_shadow}]
        advanced:
          name: {en: Stalk, de: Pirsch}
          icon: footprint
          dice: 2
          after: [{do: damage, enemy: shadow, amount: 2}]
      rest:
        basic:
          name: {en: Set a Snare, de: Schlinge legen}
          icon: lasso
          dice: 2
          after: [{do: exhaust_enemy, enemy: any}]
        advanced:
          name: {en: Bear Trap, de: Bärenfalle}
          icon: wolf-trap
          dice: 3
          after: [{do: damage, enemy: each_engaged}, {do: to_shadows, enemy: each_engaged}]
      aid:
        basic:
          name: {en: Covering Fire, de: Feuerschutz}
          icon: arrow-cluster
          dice: 1
          after: [{do: damage, enemy: engaged_elsewhere}]
        advanced:
          name: {en: Mark the Prey, de: Beute zeigen}
          icon: archery-target
          dice: 2
          after: [{do: damage, enemy: engaged_elsewhere}, {do: become, hero: aided, condition: empowered}]

  # Keeps the others standing.
  odo:
    name: {en: Odo, de: Odo}
    title: {en: Sexton, de: Küster}
    icon: monk-face
    flavour:
      en: "He has buried half the town and would like the other half to wait."
      de: "Die halbe Stadt hat er begraben. Die andere Hälfte soll gefälligst warten."
    health: [24, 16, 13]
    ready: aid
    triggers: [{at: kill, effects: [{do: heal, hero: most_wounded}]}]
    actions:
      attack:
        basic:
          name: {en: Spade Work, de: Spatenhieb}
          icon: spade
          dice: 2
          passives: [{targets: 1, successes: 1}]
        advanced:
          name: {en: Last Rites, de: Letzte Ölung}
          icon: tombstone
          dice: 3
          passives: [{targets: 2, successes: 1}]
          after: [{do: gain_tokens, amount: {per: kills}}]
      explore:
        basic:
          name: {en: Candle Walk, de: Kerzengang}
          icon: candle-holder
          dice: 2
          after: [{do: cure, hero: each}, {do: damage, enemy: shadow}]
        advanced:
          name: {en: Stop the Clock, de: Uhr anhalten}
          icon: sands-of-time
          dice: 3
          after: [{do: damage, enemy: shadow}]
          triggers: [{at: explored, effects: [{do: lower_peril}]}]
      rest:
        basic:
          name: {en: Shared Loaf, de: Brot teilen}
          icon: sliced-bread
          dice: 2
          after: [{do: heal, hero: other, amount: 2}]
        advanced:
          name: {en: Evensong, de: Abendlied}
          icon: prayer
          dice: 2
          after: [{do: exhaust_enemy, enemy: each_engaged}, {do: heal, hero: each_other, amount: [3, 2, 1]}]
      aid:
        basic:
          name: {en: Bandage, de: Verband}
          icon: bandage-roll
          dice: 1
          after: [{do: heal, hero: aided}]
        advanced:
          name: {en: Blessing, de: Segen}
          icon: healing
          dice: 2
          after: [{do: heal, hero: aided, amount: 2}, {do: ready_action, hero: aided}]

  # Pays for power with her own health.
  zinnia:
    name: {en: Zinnia, de: Zinnia}
    title: {en: Ember Witch, de: Gluthexe}
    icon: witch-face
    flavour:
      en: "Her eyebrows will grow back. They always have."
      de: "Die Augenbrauen wachsen nach. Bisher jedenfalls."
    health: [17, 11, 9]
    ready: rest
    triggers:
      - at: after_action
        when: [{is: at_least, n: 1, of: criticals}]
        effects: [{do: damage, enemy: any}]
    actions:
      attack:
        basic:
          name: {en: Spark Shower, de: Funkenregen}
          icon: fire-ray
          dice: 2
          passives: [{ranged: true, targets: 1}]
          after: [{do: wound}]
        advanced:
          name: {en: Firestorm, de: Feuersturm}
          icon: fire-wave
          dice: 3
          passives: [{ranged: true, targets: 2}]
          after: [{do: wound, amount: 2}]
      explore:
        basic:
          name: {en: Wisp, de: Irrlicht}
          icon: spark-spirit
          dice: 2
          after: [{do: may, effects: [{do: wound}, {do: gain_progress}]}]
        advanced:
          name: {en: Melt the Rock, de: Felsschmelze}
          icon: melting-metal
          dice: 2
          before: [{do: boost, dice: {per: exhausted_cards, most: 2}}]
          after: [{do: wound}]
      rest:
        basic:
          name: {en: Bank the Fire, de: Glut hüten}
          icon: campfire
          dice: 2
          after: [{do: gain_tokens}]
        advanced:
          name: {en: From the Ashes, de: Aus der Asche}
          icon: fire-silhouette
          dice: 2
          after: [{do: become, condition: empowered}]
      aid:
        basic:
          name: {en: Kindle, de: Anfachen}
          icon: flaming-arrow
          dice: 1
          after: [{do: boost, hero: aided, dice: 1}]
        advanced:
          name: {en: Ring of Fire, de: Feuerring}
          icon: fire-ring
          dice: 2
          after: [{do: may, effects: [{do: wound, amount: 2}, {do: damage, enemy: each_shadow}]}]

  # Shakes enemies off and leaves them behind.
  pim:
    name: {en: Pim, de: Pim}
    title: {en: Chimney Sweep, de: Kaminkehrer}
    icon: top-hat
    flavour:
      en: "Knows every house in town from the inside of its chimney."
      de: "Kennt jedes Haus der Stadt, und zwar vom Kamin aus."
    health: [21, 14, 10]
    ready: explore
    triggers: [{at: explored, effects: [{do: gain_tokens, amount: 2}]}]
    actions:
      attack:
        basic:
          name: {en: Soot in the Eye, de: Ruß ins Auge}
          icon: dust-cloud
          dice: 2
          passives: [{when: [{is: at_most, n: 0, of: engaged}], ranged: true}]
          after: [{do: exhaust_enemy, enemy: target}, {do: to_shadows, enemy: target}]
        advanced:
          name: {en: Dirty Trick, de: Fieser Trick}
          icon: backstab
          dice: 2
          passives: [{ranged: true, pierce: 2}]
          before: [{do: boost, dice: {per: tokens, most: 2}}]
      explore:
        basic:
          name: {en: Up the Flue, de: Schlotklettern}
          icon: chimney
          dice: 2
          passives: [{when: [{is: at_most, n: 0, of: engaged}], successes: 1}]
        advanced:
          name: {en: Light Fingers, de: Lange Finger}
          icon: lockpicks
          dice: 3
          after: [{do: if, when: [{is: at_least, n: 2, of: criticals}], then: [{do: treasure}], otherwise: [{do: gain_tokens}]}]
      rest:
        basic:
          name: {en: Lie Low, de: Wegducken}
          icon: hidden
          dice: 2
          before: [{do: exhaust_enemy, enemy: engaged}, {do: to_shadows, enemy: each_engaged}]
        advanced:
          name: {en: False Trail, de: Falsche Fährte}
          icon: smoke-bomb
          dice: 2
          before: [{do: exhaust_enemy, enemy: each_engaged}, {do: to_shadows, enemy: each_engaged}]
          after: [{do: gain_progress}]
      aid:
        basic:
          name: {en: Fair Shares, de: Halbe-halbe}
          icon: two-coins
          dice: 2
          after: [{do: gain_tokens}]
        advanced:
          name: {en: Spare Parts, de: Ersatzteile}
          icon: toolbox
          dice: 3
          after: [{do: restore_gear, hero: aided}, {do: gain_tokens}]

  # His attack readies his cards, so he lives on rhythm: a feint, then the thrust.
  kasimir:
    name: {en: Kasimir, de: Kasimir}
    title: {en: Duellist, de: Duellant}
    icon: swordman
    flavour:
      en: "Unbeaten in eleven duels, and present at nine of them."
      de: "In elf Duellen ungeschlagen, bei neun davon anwesend."
    health: [22, 15, 12]
    ready: attack
    passives: [{action: attack, when: [{is: at_most, n: [12, 8, 6], of: health_left}], dice: 1}]
    actions:
      attack:
        basic:
          name: {en: Lunge, de: Ausfall}
          icon: fencer
          dice: 2
          passives: [{when: [{is: at_least, n: 2, of: exhausted_cards}], dice: 1}]
        advanced:
          name: {en: Encore, de: Zugabe}
          icon: sword-spin
          dice: 2
          passives: [{targets: 1}]
          before: [{do: boost, dice: {per: exhausted_cards}}]
          after: [{do: heal, amount: {per: kills}}]
      explore:
        basic:
          name: {en: Swagger, de: Stolzieren}
          icon: walking-boot
          dice: 2
          after: [{do: may, effects: [{do: engage, enemy: shadow}]}]
        advanced:
          name: {en: Grand Entry, de: Großer Auftritt}
          icon: theater-curtains
          dice: 3
          after: [{do: may, effects: [{do: engage, enemy: shadow}, {do: become, condition: empowered}]}]
      rest:
        basic:
          name: {en: En Garde, de: En garde}
          icon: sword-clash
          dice: 2
          after: [{do: boost, dice: 1, defence: 1}]
        advanced:
          name: {en: Riposte, de: Riposte}
          icon: sword-break
          dice: 3
          after: [{do: damage, enemy: engaged, amount: {per: suffered, times: 2}}]
      aid:
        basic:
          name: {en: Show Off, de: Angeben}
          icon: rose
          dice: 2
          after: [{do: if, when: [{is: at_least, n: 3, of: successes}], then: [{do: become, condition: empowered}]}]
        advanced:
          name: {en: Cut In, de: Abklatschen}
          icon: crossed-sabres
          dice: 2
          after: [{do: damage, enemy: any, amount: 2}]
