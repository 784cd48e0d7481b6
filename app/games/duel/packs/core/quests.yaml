quests:
  sound_the_channel:
    name: {en: Sound the Channel, de: Die Fahrrinne loten}
    icon: compass
    flavour:
      en: It has moved again.
      de: Sie ist schon wieder gewandert.
    powers:
      - cost: 3
        effects: [{do: draw}]
  raise_the_archive:
    name: {en: Raise the Archive, de: Das Archiv heben}
    icon: book-pile
    flavour:
      en: Dry each page on its own.
      de: Jede Seite einzeln trocknen.
    powers:
      - cost: 5
        exhaust: true
        effects: [{do: draw, cards: 2}]
  muster_a_crew:
    name: {en: Muster a Crew, de: Eine Mannschaft anheuern}
    icon: three-friends
    flavour:
      en: Three is a crew. Two is an argument.
      de: Drei sind eine Mannschaft, zwei ein Streit.
    powers:
      - cost: 1
        needs: {at_least: 3, of: allies}
        effects: [{do: draw}]
  fit_out:
    name: {en: Fit Out for the Ebb, de: Für die Ebbe rüsten}
    icon: knapsack
    flavour:
      en: Pack for mud.
      de: Rechne mit Schlick.
    powers:
      - cost: 1
        needs: {at_least: 2, of: equipment}
        effects: [{do: draw}]
  search_the_tideline:
    name: {en: Search the Tideline, de: Den Spülsaum absuchen}
    icon: footsteps
    flavour:
      en: Some of them are only asleep.
      de: Manche schlafen nur.
    powers:
      - cost: 4
        effects: [{do: recover_ally}]
  drain_the_polder:
    name: {en: Drain the Polder, de: Den Koog trockenlegen}
    icon: windmill
    flavour:
      en: Land is water that has given up.
      de: Land ist Wasser, das aufgegeben hat.
    powers:
      - cost: 2
        exhaust: true
        effects: [{do: gain_resource}]
  light_the_beacon:
    name: {en: Light the Beacon, de: Das Leuchtfeuer zünden}
    icon: lighthouse
    flavour:
      en: Somebody out there is counting on it.
      de: Da draußen verlässt sich jemand darauf.
    faction: lantern_quay
    powers:
      - cost: 4
        effects: [{do: heal, to: your_hero, amount: 2}, {do: draw}]
  move_the_markers:
    name: {en: Move the Markers, de: Die Pricken versetzen}
    icon: direction-signs
    flavour:
      en: The safe path is over there now.
      de: Der sichere Weg ist jetzt da drüben.
    faction: reedmark
    powers:
      - cost: 3
        effects: [{do: damage, to: {target: exhausted_ally}, amount: 2}]
