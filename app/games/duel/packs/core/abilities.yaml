abilities:
  # For everybody.
  beachcombing:
    name: {en: Beachcombing, de: Strandgut}
    icon: open-treasure-chest
    flavour:
      en: The sea gives back, in its own order.
      de: Das Meer gibt zurück, in eigener Reihenfolge.
    cost: 3
    effects: [{do: draw, cards: 2}]
  salt_rot:
    name: {en: Salt Rot, de: Salzfraß}
    icon: broken-shield
    flavour:
      en: Give it a night.
      de: Gib ihm eine Nacht.
    cost: 2
    instant: true
    effects: [{do: destroy, to: {target: equipment}}]
  fresh_water:
    name: {en: Fresh Water, de: Süßwasser}
    icon: water-flask
    flavour:
      en: It washes off most curses.
      de: Die meisten Flüche gehen damit ab.
    cost: 2
    instant: true
    effects: [{do: destroy, to: {target: ability_in_play}}, {do: draw}]
  # Dikeguard.
  shoulder_charge:
    name: {en: Shoulder Charge, de: Schulterstoß}
    icon: shield-bash
    flavour:
      en: The dike gate opens the same way.
      de: Das Sieltor geht genauso auf.
    class: dikeguard
    cost: 1
    instant: true
    effects: [{do: damage, to: {target: exhausted_ally}, amount: 3}]
  second_shift:
    name: {en: Second Shift, de: Zweite Schicht}
    icon: muscle-up
    flavour:
      en: The tide takes no breaks either.
      de: Die Flut macht auch keine Pause.
    class: dikeguard
    cost: 1
    effects: [{do: ready, to: your_hero}, {do: ready, to: your_weapons}, {do: draw}]
  hold_the_dike:
    name: {en: Hold the Dike, de: Den Deich halten}
    icon: stone-wall
    flavour:
      en: Behind her, people are asleep.
      de: Hinter ihr schlafen Leute.
    class: dikeguard
    cost: 2
    ongoing: [{to: your_hero, keywords: [protector]}, {to: your_weapons, attack: 1}]
  open_the_sluice:
    name: {en: Open the Sluice, de: Das Siel öffnen}
    icon: dam
    flavour:
      en: Stand well back.
      de: Bitte zurücktreten.
    class: dikeguard
    cost: 5
    effects: [{do: damage, to: all_allies, amount: 3}]
  # Squallcaller.
  masthead_spark:
    name: {en: Masthead Spark, de: Mastfunke}
    icon: lightning-arc
    flavour:
      en: Sailors call it a warning.
      de: Seeleute nennen es eine Warnung.
    class: squallcaller
    cost: 1
    instant: true
    effects: [{do: damage, to: {target: character}, amount: 2}]
  headwind:
    name: {en: Headwind, de: Gegenwind}
    icon: wind-slap
    flavour:
      en: Not today.
      de: Heute nicht.
    class: squallcaller
    cost: 2
    instant: true
    effects: [{do: exhaust, to: {target: ally}}, {do: draw}]
  dead_calm:
    name: {en: Dead Calm, de: Totenflaute}
    icon: sailboat
    flavour:
      en: The word left his mouth and fell in the water.
      de: Das Wort verließ den Mund und fiel ins Wasser.
    class: squallcaller
    cost: 2
    instant: true
    effects: [{do: cancel, to: {target: card_on_chain}}]
  blown_ashore:
    name: {en: Blown Ashore, de: An Land geweht}
    icon: whirlwind
    flavour:
      en: It is a long walk back.
      de: Der Rückweg zieht sich.
    class: squallcaller
    cost: 2
    instant: true
    effects: [{do: send_back, to: {target: ally}}]
  two_tined_flash:
    name: {en: Two-Tined Flash, de: Zweizackblitz}
    icon: lightning-branches
    flavour:
      en: She hates choosing.
      de: Sie entscheidet sich ungern.
    class: squallcaller
    cost: 3
    effects: [{do: damage, to: {target: character}, amount: 3}, {do: damage, to: {target: character}, amount: 2}]
  hailstorm:
    name: {en: Hailstorm, de: Hagelschlag}
    icon: snowing
    flavour:
      en: It has its favourites.
      de: Er hat seine Lieblinge.
    class: squallcaller
    cost: 4
    effects: [{do: damage, to: opposing_allies, amount: 2}]
  thunderhead:
    name: {en: Thunderhead, de: Gewitterturm}
    icon: lightning-storm
    flavour:
      en: It has followed him since Tuesday.
      de: Er folgt ihm seit Dienstag.
    class: squallcaller
    cost: 3
    unique: true
    triggers:
      - at: turn_start
        effects: [{do: damage, to: {target: character}, amount: 1}]
  waterspout:
    name: {en: Waterspout, de: Wasserhose}
    icon: tornado
    flavour:
      en: Up, mostly.
      de: Vor allem aufwärts.
    class: squallcaller
    cost: 4
    effects: [{do: damage, to: {target: character}, amount: 5}]
  # Bellkeeper.
  morning_bell:
    name: {en: Morning Bell, de: Morgenläuten}
    icon: sunrise
    flavour:
      en: You have lived through another.
      de: Wieder eine Nacht überstanden.
    class: bellkeeper
    cost: 2
    instant: true
    effects: [{do: heal, to: {target: character}, amount: 4}, {do: draw}]
  bronze_skin:
    name: {en: Bronze Skin, de: Bronzehaut}
    icon: bell-shield
    flavour:
      en: Hit him and he rings.
      de: Schlägt man ihn, klingt er.
    class: bellkeeper
    cost: 1
    instant: true
    effects: [{do: boost, to: {target: ally}, by: {attack: 1, health: 3}}]
  bell_rope_vow:
    name: {en: Vow of the Bell Rope, de: Gelübde des Glockenseils}
    icon: rope-coil
    flavour:
      en: Once you hold it, you do not let go.
      de: Wer es hält, lässt nicht mehr los.
    class: bellkeeper
    cost: 2
    attach: {target: your_ally}
    ongoing: [{to: host, attack: 2, health: 2, keywords: [protector]}]
  ringing_ears:
    name: {en: Ringing Ears, de: Ohrenklingen}
    icon: sonic-shout
    flavour:
      en: Pardon?
      de: Wie bitte?
    class: bellkeeper
    cost: 2
    attach: {target: opposing_ally}
    ongoing: [{to: host, cannot: [attack, protect]}]
  vespers:
    name: {en: Vespers, de: Abendgeläut}
    icon: church
    flavour:
      en: The day is counted and put away.
      de: Der Tag wird gezählt und weggeräumt.
    class: bellkeeper
    cost: 2
    unique: true
    triggers:
      - at: turn_end
        effects: [{do: heal, to: your_hero, amount: 1}]
  ring_them_up:
    name: {en: Ring Them Up, de: Heraufläuten}
    icon: ringing-bell
    flavour:
      en: The old sextons still answer.
      de: Die alten Küster hören noch darauf.
    class: bellkeeper
    cost: 3
    effects: [{do: summon, token: drowned_ringer, copies: 3}]
  passing_bell:
    name: {en: Passing Bell, de: Totenglocke}
    icon: tombstone
    flavour:
      en: It is never rung early.
      de: Sie wird nie zu früh geläutet.
    class: bellkeeper
    cost: 3
    effects: [{do: destroy, to: {target: ally}}]
  # Fowler.
  scatter_crumbs:
    name: {en: Scatter Crumbs, de: Krumen streuen}
    icon: bread-slice
    flavour:
      en: Wait for it.
      de: Gleich kommen sie.
    class: fowler
    cost: 2
    effects: [{do: summon, token: gull, copies: 2}]
  stoop:
    name: {en: Stoop, de: Sturzflug}
    icon: falcon-moon
    flavour:
      en: Look up. Too late.
      de: Schau hoch. Zu spät.
    class: fowler
    cost: 1
    instant: true
    effects: [{do: boost, to: {target: your_ally}, by: {attack: 3}}]
  mobbed:
    name: {en: Mobbed, de: Im Schwarm}
    icon: raven
    flavour:
      en: One is a nuisance.
      de: Eine allein ist bloß lästig.
    class: fowler
    cost: 2
    instant: true
    effects: [{do: damage, to: {target: ally}, amount: {per: allies}}]
  birdlime:
    name: {en: Birdlime, de: Vogelleim}
    icon: dripping-goo
    flavour:
      en: The more you flap, the better it works.
      de: Je mehr man flattert, desto besser hält er.
    class: fowler
    cost: 2
    attach: {target: opposing_ally}
    effects: [{do: exhaust, to: host}]
    ongoing: [{to: host, cannot: [ready]}]
  rookery:
    name: {en: Rookery, de: Brutfelsen}
    icon: nest-birds
    flavour:
      en: You smell it before you hear it.
      de: Man riecht ihn, bevor man ihn hört.
    class: fowler
    cost: 5
    unique: true
    triggers:
      - at: turn_end
        effects: [{do: summon, token: gull}]
  thieving_beaks:
    name: {en: Thieving Beaks, de: Diebische Schnäbel}
    icon: bird-claw
    flavour:
      en: That was your lunch, and your plan.
      de: Das war dein Mittagessen und dein Plan.
    class: fowler
    cost: 3
    effects: [{do: opponent_discards}, {do: summon, token: gull}, {do: draw}]
