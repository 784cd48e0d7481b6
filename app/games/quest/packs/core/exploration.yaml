exploration:
  # Finds.
  strongbox:
    name: {en: Locked Chest, de: Eisentruhe}
    icon: locked-chest
    flavour:
      en: "The key is safely inside."
      de: "Der Schlüssel liegt sicher darin."
    effects: [{do: trial, dice: 2, need: 2, then: [{do: treasure}], otherwise: [{do: wound}]}]
    copies: 2
  lost_pack:
    name: {en: Lost Pack, de: Alter Ranzen}
    icon: knapsack
    flavour:
      en: "Its owner left in a hurry, in several directions."
      de: "Sein Besitzer ist eilig fort, in mehrere Richtungen."
    effects: [{do: treasure}]
    copies: 2
  chalk_arrows:
    name: {en: Chalk Arrows, de: Kreidepfeile}
    icon: direction-signs
    flavour:
      en: "Most of them agree."
      de: "Die meisten sind sich einig."
    effects: [{do: gain_progress}]
    copies: 2
  cold_spring:
    name: {en: Cold Spring, de: Kalte Quelle}
    icon: waterfall
    flavour:
      en: "It tastes of iron and good news."
      de: "Sie schmeckt nach Eisen und guten Nachrichten."
    effects: [{do: heal, amount: 2}, {do: cure}]
  canary:
    name: {en: Canary, de: Kanarienvogel}
    icon: bird-cage
    flavour:
      en: "Alive, well, and a terrible gossip."
      de: "Quicklebendig und furchtbar geschwätzig."
    effects: [{do: turn_up, enemy: each_shadow}, {do: gain_tokens}]
  second_wind:
    name: {en: Fresh Air, de: Frische Luft}
    icon: windy-stripes
    flavour:
      en: "For a moment it smells of rain."
      de: "Einen Moment lang riecht es nach Regen."
    effects: [{do: ready_action, hero: each}]
  tool_bench:
    name: {en: Workbench, de: Werkbank}
    icon: anvil
    flavour:
      en: "Put everything back where you found it."
      de: "Werkzeug nach Gebrauch zurücklegen!"
    effects: [{do: restore_gear}, {do: boost, dice: 1}]

  # Choices.
  cannon:
    name: {en: Rusty Cannon, de: Rostkanone}
    icon: cannon
    flavour:
      en: "Loaded since your grandmother's day."
      de: "Geladen seit Großmutters Zeiten."
    effects:
      - do: choose
        branches:
          - label: {en: Aim at the foe, de: Auf den Feind}
            effects: [{do: damage, enemy: any, amount: 3}, {do: wound}]
          - label: {en: Aim at the wall, de: Auf die Wand}
            effects: [{do: gain_progress, amount: 3}, {do: spawn}]
          - label: {en: Leave it be, de: Finger weg}
  cursed_stone:
    name: {en: Sulking Stone, de: Grollstein}
    icon: rune-stone
    flavour:
      en: "You know what you did."
      de: "Du weißt genau, was du getan hast."
    effects:
      - do: choose
        branches:
          - label: {en: Apologise, de: Abbitte leisten}
            effects: [{do: exhaust_action}]
          - label: {en: Kick it, de: Dagegentreten}
            effects: [{do: wound, amount: 2}]
  shortcut:
    name: {en: Narrow Cleft, de: Enger Spalt}
    icon: earth-crack
    flavour:
      en: "Breathe out. Further."
      de: "Ausatmen. Noch weiter."
    effects:
      - do: choose
        branches:
          - label: {en: Squeeze through, de: Durchzwängen}
            effects: [{do: wound, amount: 2}, {do: gain_progress, amount: 3}]
          - label: {en: Go round, de: Außen herum}
  shrine:
    name: {en: Miners' Shrine, de: Bergaltar}
    icon: star-altar
    flavour:
      en: "The saint wears a helmet, just in case."
      de: "Die Heilige trägt Helm. Man weiß ja nie."
    effects:
      - do: choose
        branches:
          - label: {en: Pray for strength, de: Um Kraft bitten}
            effects: [{do: become, condition: empowered}]
          - label: {en: Pray for a friend, de: Fürbitte halten}
            effects: [{do: heal, hero: other, amount: 2}]
    copies: 2
  pedlar:
    name: {en: Goblin Pedlar, de: Goblinkrämer}
    icon: shop
    flavour:
      en: "Only one previous owner, briefly."
      de: "Nur ein Vorbesitzer, und der nicht lange."
    effects:
      - do: choose
        branches:
          - label: {en: Haggle, de: Feilschen}
            effects: [{do: lose_tokens}, {do: treasure}]
          - label: {en: Rob him, de: Ausrauben}
            effects: [{do: treasure}, {do: spawn, where: engaged}]
          - label: {en: Walk on, de: Weitergehen}
  old_stew:
    name: {en: Old Stew, de: Alter Eintopf}
    icon: cauldron
    flavour:
      en: "It has been simmering since the evacuation."
      de: "Er köchelt seit der Räumung."
    effects:
      - do: choose
        branches:
          - label: {en: Eat it, de: Aufessen}
            effects: [{do: heal, amount: 4}, {do: become, condition: sickened}]
          - label: {en: Throw it, de: Werfen}
            effects: [{do: exhaust_enemy, enemy: any}]
  sleeper:
    name: {en: Sleeping Guard, de: Dösende Wache}
    icon: sleepy
    flavour:
      en: "Dreaming of a quiet post."
      de: "Sie träumt von einem ruhigen Posten."
    effects:
      - do: choose
        branches:
          - label: {en: Tiptoe past, de: Vorbeischleichen}
            effects: [{do: lose_progress}]
          - label: {en: Wake him rudely, de: Unsanft wecken}
            effects: [{do: spawn, where: engaged}, {do: become, condition: empowered}]
  dry_nook:
    name: {en: Dry Nook, de: Trockene Nische}
    icon: sleeping-bag
    flavour:
      en: "Just five minutes."
      de: "Nur fünf Minuten."
    effects:
      - do: choose
        branches:
          - label: {en: Make camp, de: Rasten}
            effects: [{do: heal, hero: each, amount: [4, 3, 2]}, {do: raise_peril}]
          - label: {en: Press on, de: Weiterziehen}
            effects: [{do: gain_tokens}]
  bell_rope:
    name: {en: Bell Rope, de: Glockenseil}
    icon: rope-coil
    flavour:
      en: "It runs down into the dark, and it twitches."
      de: "Es führt hinab ins Dunkel. Und es zuckt."
    effects:
      - do: choose
        branches:
          - label: {en: Hang on to it, de: Festhalten}
            effects: [{do: wound, amount: 3}, {do: lower_peril}]
          - label: {en: Give it a tug, de: Daran ziehen}
            effects: [{do: exhaust_enemy, enemy: each_shadow}]
  ghost_shift:
    name: {en: Ghostly Miner, de: Bergmönch}
    icon: haunting
    flavour:
      en: "Delighted to have visitors."
      de: "Er freut sich so über Besuch."
    effects:
      - do: choose
        branches:
          - label: {en: Ask the way, de: Weg erfragen}
            effects: [{do: gain_progress, amount: 2}]
          - label: {en: Ask for a scare, de: Spuk bestellen}
            effects: [{do: to_shadows, enemy: each_engaged}]
  dice_game:
    name: {en: Bones at Dice, de: Würfelrunde}
    icon: rolling-dices
    flavour:
      en: "They play with their own knuckles."
      de: "Die Skelette spielen mit den eigenen Knöcheln."
    effects:
      - do: choose
        branches:
          - label: {en: Join in, de: Mitspielen}
            effects: [{do: trial, dice: 2, need: 3, then: [{do: gain_tokens, amount: 4}], otherwise: [{do: wound}]}]
          - label: {en: Just watch, de: Zuschauen}
  pit_prop:
    name: {en: Rotten Prop, de: Morscher Balken}
    icon: wood-beam
    flavour:
      en: "It holds up the mountain out of habit."
      de: "Er trägt den Berg nur noch aus Gewohnheit."
    effects:
      - do: choose
        branches:
          - label: {en: Kick it away, de: Wegtreten}
            effects: [{do: damage, enemy: each_shadow, amount: 2}, {do: lose_progress}]
          - label: {en: Shore it up, de: Abstützen}
            effects: [{do: boost, defence: 2}]
  toll_troll:
    name: {en: Toll Booth, de: Zollhäuschen}
    icon: barrier
    flavour:
      en: "The prices have kept up with the times."
      de: "Nur die Preise sind mit der Zeit gegangen."
    effects:
      - do: choose
        branches:
          - label: {en: Pay in kind, de: In Ware zahlen}
            effects: [{do: lose_gear}, {do: gain_progress, amount: 4}]
          - label: {en: Jump the bar, de: Drüberspringen}
            effects: [{do: spawn}]
  reliquary:
    name: {en: Reliquary, de: Reliquiar}
    icon: crystal-shrine
    flavour:
      en: "Do not open, it says, in nine languages."
      de: "Nicht öffnen, steht darauf, in neun Sprachen."
    effects:
      - do: choose
        branches:
          - label: {en: Break the seal, de: Siegel brechen}
            effects: [{do: raise_peril}, {do: wound, amount: 2}, {do: trial, dice: 2, need: 3, then: [{do: grant}], otherwise: [{do: treasure}]}]
          - label: {en: Bow and go, de: Verneigen}
            effects: [{do: heal}]
  trapdoor:
    name: {en: Trapdoor, de: Falltür}
    icon: floor-hatch
    flavour:
      en: "Well oiled. How thoughtful."
      de: "Frisch geölt. Wie aufmerksam."
    effects:
      - do: choose
        branches:
          - label: {en: Shove a foe in, de: Feind schubsen}
            effects: [{do: exhaust_action}, {do: banish, enemy: engaged}]
          - label: {en: Climb down, de: Hinabsteigen}
            effects: [{do: gain_progress}]

  # Trouble.
  ambush:
    name: {en: Ambush, de: Hinterhalt}
    icon: evil-eyes
    flavour:
      en: "That boulder had ears."
      de: "Der Felsblock hatte Ohren."
    effects: [{do: spawn, where: engaged}]
    copies: 2
  footsteps:
    name: {en: Footsteps, de: Schritte}
    icon: boot-prints
    flavour:
      en: "You stop. They take one more."
      de: "Ihr bleibt stehen. Sie machen noch einen."
    effects: [{do: spawn}]
    copies: 2
  rockfall:
    name: {en: Rockfall, de: Steinschlag}
    icon: falling-rocks
    flavour:
      en: "First a little dust."
      de: "Erst rieselt es nur."
    effects: [{do: trial, dice: 2, need: 3, otherwise: [{do: wound, amount: 2}]}]
    copies: 2
  bad_air:
    name: {en: Bad Air, de: Matte Wetter}
    icon: fog
    flavour:
      en: "The torch burns green. So do you."
      de: "Die Fackel wird grün. Du auch."
    effects: [{do: become, condition: sickened}]
  rusty_nail:
    name: {en: Rusty Nail, de: Rostiger Nagel}
    icon: nails
    flavour:
      en: "Nine miles of tunnel, and you found it."
      de: "Neun Meilen Stollen, und du findest ihn."
    effects: [{do: become, condition: bleeding}]
  dead_end:
    name: {en: Dead End, de: Sackgasse}
    icon: brick-wall
    flavour:
      en: "Well, now you know."
      de: "Wieder was gelernt."
    effects: [{do: lose_progress, amount: 2}, {do: gain_tokens}]
  distant_toll:
    name: {en: Distant Toll, de: Fernes Läuten}
    icon: sound-waves
    flavour:
      en: "All around you, heads lift."
      de: "Ringsum heben sich Köpfe."
    effects: [{do: if, when: [nemesis_in_play], then: [{do: mend, enemy: each, amount: 2}], otherwise: [{do: spawn}]}]
  long_ladder:
    name: {en: Long Ladder, de: Lange Leiter}
    icon: ladder
    flavour:
      en: "Best climbed with nothing hanging from your leg."
      de: "Klettert sich besser, wenn einem nichts am Bein hängt."
    effects: [{do: if, when: [{is: at_least, n: 1, of: engaged}], then: [{do: wound}], otherwise: [{do: gain_progress, amount: 2}]}]
  tremor:
    name: {en: Tremor, de: Erdstoß}
    icon: quake-stomp
    flavour:
      en: "The mountain turns over in its sleep."
      de: "Der Berg dreht sich im Schlaf um."
    effects: [{do: damage, enemy: each}, {do: wound, hero: each}]

  # Named by quests, or left in the pool by one.
  wax_trail:
    name: {en: Wax Trail, de: Wachsspur}
    icon: dripping-goo
    flavour:
      en: "Still soft."
      de: "Noch weich."
    effects: [{do: count_up}]
    copies: 4
    quest_only: true
  grateful_town:
    name: {en: Food Parcel, de: Fresspaket}
    icon: basket
    flavour:
      en: "With love from Highknell. Try harder."
      de: "Mit lieben Grüßen aus Hohenschall. Strengt euch an."
    effects: [{do: heal, hero: each, amount: 2}]
    quest_only: true
  tinnitus:
    name: {en: Ringing Ears, de: Ohrensausen}
    icon: human-ear
    flavour:
      en: "What? WHAT?"
      de: "Was? WAS?"
    effects: [{do: lose_tokens, amount: 2}, {do: exhaust_action}]
    quest_only: true
  magpie_hoard:
    name: {en: Magpie's Nest, de: Elsternnest}
    icon: nest-eggs
    flavour:
      en: "So that is where the spoons went."
      de: "Da sind also die ganzen Löffel."
    effects: [{do: treasure}, {do: gain_tokens, amount: 2}]
    quest_only: true
  militia:
    name: {en: Town Militia, de: Bürgerwehr}
    icon: pikeman
    flavour:
      en: "The baker, his aunt and one very long pike."
      de: "Der Bäcker, seine Tante und ein sehr langer Spieß."
    effects: [{do: damage, enemy: any, amount: 3}]
    quest_only: true
  smoke:
    name: {en: Burning Roofs, de: Brandgeruch}
    icon: burning-embers
    flavour:
      en: "The draught smells of home. It makes you furious."
      de: "Der Luftzug riecht nach zu Hause. Jetzt reicht es."
    effects: [{do: each_hero, effects: [{do: wound, amount: 2}, {do: gain_tokens}]}]
    quest_only: true
