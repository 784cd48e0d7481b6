scenarios:
  open_fight:
    name: {en: Open fight, de: Offener Kampf}
    icon: crossed-pistols
    flavour:
      en: "The best first game: put enemies out for points, and their leader for more."
      de: "Das beste erste Spiel: Schalte Gegner für Punkte aus, und ihren Anführer für mehr."
    rounds: 6
    last_stand: true
    ends: [one_left]
    scoring:
      - {feat: figure_out, points: 1}
      - {feat: leader_out, points: 2}
    tie_breaks: [able_leader, able_figures, figures_left]

  territory:
    name: {en: Territory control, de: Revierkampf}
    icon: flying-flag
    flavour:
      en: "Whoever holds the pumps holds the town. Only markers score, round by round."
      de: "Wer die Pumpen hält, hält die Stadt. Nur Marker bringen Punkte, Runde für Runde."
    markers: {count: [3, 5, 5, 6, 7]}
    rounds: 6
    ends: [one_able_of_two]
    scoring:
      - {feat: marker_held, points: 2}
    tie_breaks: [markers_held, able_figures, able_leader]

  lost_loot:
    name: {en: The lost loot, de: Die verschollene Kasse}
    icon: treasure-map
    flavour:
      en: "The last pay chest never reached the office. Search the yards, and get it out of town."
      de: "Die letzte Lohnkasse kam nie im Büro an. Durchsuche die Höfe und schaff sie aus der Stadt."
    sites: {count: [9, 9, 9, 11, 13], main_loot: 1, small_loot: 3}
    exits: {count: [4, 3, 4, 5, 6]}
    progress: [site_searched, main_loot_secured, small_loot_secured, figure_out]
    ends: [loot_settled]
    scoring:
      - {feat: main_loot_secured, points: 5}
      - {feat: small_loot_secured, points: 1}
      - {feat: figure_out, points: 1}
      - {feat: leader_out, points: 2}
    tie_breaks: [main_loot_secured, small_loot_secured, able_figures]

  raid:
    name: {en: The raid, de: Der Raubzug}
    icon: robber
    flavour:
      en: "One side picks a target in secret, robs it and runs. The other has to guess, and may not shoot first."
      de: "Eine Seite wählt heimlich ein Ziel, raubt es aus und flieht. Die andere muss raten und darf nicht zuerst schießen."
    sides: true
    points: [60, 80, 90, 120]
    targets:
      places:
        - {name: {en: Ticket office, de: Fahrkartenschalter}, icon: two-coins}
        - {name: {en: Company store, de: Werksladen}, icon: shop}
        - {name: {en: Mail depot, de: Postlager}, icon: wax-seal}
        - {name: {en: Buffet, de: Bahnhofswirtschaft}, icon: beer-stein}
        - {name: {en: Lost property, de: Fundbüro}, icon: backpack}
        - {name: {en: Powder store, de: Pulverkammer}, icon: dynamite}
    exits: {count: [3], side: attackers, carriers_only: true}
    truce: true
    progress: [task_done, loot_picked_up, figure_out]
    goals:
      - {side: attackers, feat: main_loot_secured}
      - {feat: foes_down}
    otherwise: defenders

  rescue:
    name: {en: Before the whistle, de: Vor dem Pfiff}
    icon: manacles
    flavour:
      en: "Three of your people are chained up in the yard. Get one out within six rounds, before the day shift stops you."
      de: "Drei deiner Leute liegen im Hof in Ketten. Hol in sechs Runden einen heraus, bevor die Tagschicht dich aufhält."
    sides: true
    points: [60, 80, 90, 120]
    captives: 3
    truce: true
    exits: {count: [4], side: attackers, carriers_only: true}
    rounds: 6
    reinforcements:
      - {round: 3, side: defenders, figures: [coal_picker]}
    events:
      - {round: 2, name: {en: "Smoke from the slag heap drifts across the yard.", de: "Rauch von der Halde zieht über den Hof."}, sight: 15}
    goals:
      - {side: attackers, feat: captive_rescued}
    otherwise: defenders
