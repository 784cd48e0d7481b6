quests:
  tutorial:
    name: {en: Cellar Trouble, de: Ärger im Keller}
    icon: cellar-barrels
    flavour:
      en: "Learn the game: clear out the inn's cellar."
      de: "Lernt das Spiel: Räumt im Keller des Wirtshauses auf."
    story:
      en: >-
        Highknell has been sleeping badly. Something under the mountain rings at night, and now things have come up
        into the cellar of the Cracked Bell. The landlady offers a week's board to whoever finds a way through the
        cobwebs and clears them out. She would like it done before the lunch trade.
      de: >-
        Hohenschall schläft schlecht. Nachts läutet etwas unter dem Berg, und nun ist auch noch Getier in den Keller
        der „Gesprungenen Glocke“ heraufgekrochen. Die Wirtin bietet eine Woche Kost und Logis, wenn ihr euch durch
        die Spinnweben schlagt und dort unten aufräumt. Möglichst vor dem Mittagstisch.
    tier: 1
    tutorial: true
    stages:
      - enemies: {pit_rats: 2, goblin_archer: 2, ash_wolf: 2}
        locations: [cobweb_cellars]
    remove_exploration: [strongbox, cursed_stone, cannon]
    victory: {when: [explored, {is: at_most, n: 0, of: enemies}]}
    reward:
      story:
        en: >-
          Behind the last barrel you find a hole, and a warm draught that hums. The landlady pushes a cupboard in
          front of it and says that the mayor would like a word.
        de: >-
          Hinter dem letzten Fass klafft ein Loch, aus dem es warm und summend heraufzieht. Die Wirtin schiebt einen
          Schrank davor und sagt, die Bürgermeisterin wolle euch sprechen.
    penalty:
      story:
        en: >-
          You come round on the kitchen table, between the turnips. The landlady has seen worse first days. The cellar
          will still be there after soup.
        de: >-
          Ihr kommt auf dem Küchentisch zu euch, zwischen den Rüben. Die Wirtin hat schon schlimmere erste Tage
          erlebt. Der Keller läuft nicht weg, erst einmal gibt es Suppe.

  # The crawl.
  first_bell:
    name: {en: First Bell, de: Erstes Läuten}
    icon: ringing-bell
    flavour:
      en: "A crawl: fight your way down to the Rat Bishop."
      de: "Ein Abstieg: Schlagt euch zum Rattenbischof durch."
    story:
      en: >-
        The smallest bell is called Tattle, and she has not stopped for nine nights. The mayor hands you a key, a lamp
        and a receipt for both. Down in the old miners' chapel, they say, somebody is holding services again: somebody
        with whiskers. Find the chapel and end the sermon.
      de: >-
        Die kleinste Glocke heißt Petze, und sie gibt seit neun Nächten keine Ruhe. Die Bürgermeisterin überreicht
        euch einen Schlüssel, eine Lampe und für beides eine Quittung. In der alten Bergmannskapelle, heißt es, liest
        wieder jemand die Messe. Jemand mit Schnurrhaaren. Findet die Kapelle und beendet die Predigt.
    tier: 1
    nemeses: [rat_bishop]
    stages:
      - enemies: {pit_rats: 2}
        standard: 12
        elite: 3
        locations: [random, random, rat_chapel]
        begins: [{do: summon, where: lair}]
    triggers:
      - {at: arrive, when: [last_location, nemesis_in_lair], effects: [{do: to_shadows, enemy: nemesis}]}
    peril:
      track: [plain, plain, amber, plain, plain, amber, violet, plain, amber, plain, amber, plain, violet, red]
      effects:
        amber: [{do: spawn, amount: 2}]
        violet: [{do: spawn, card: pit_rats, where: engaged}, {do: become, condition: sickened}]
        red: [{do: wound, hero: each, amount: {per: round}}]
    victory: {when: [nemesis_defeated], at_once: true}
    reward:
      story:
        en: >-
          The congregation scatters, dropping its relics all over the mine. Tied to Tattle's rope is a slip of
          scorched paper: “First reminder.” You are still puzzling over it when a second, sadder bell begins.
        de: >-
          Die Gemeinde stiebt davon und verliert ihre Reliquien im ganzen Bergwerk. An Petzes Seil hängt ein
          angesengter Zettel: „Erste Mahnung.“ Ihr rätselt noch, da hebt eine zweite, traurigere Glocke an.
      effects: [{do: to_pool, cards: [crozier, tattle_clapper, mitre]}]
    penalty:
      story:
        en: >-
          You are carried out on a tide of rats and left on the town hall steps, with a scorched note pinned to you:
          “First reminder.” The Bishop takes his mission on the road. The town, alarmed, pays for lessons and starts
          packing you lunches.
        de: >-
          Eine Flut von Ratten trägt euch hinaus und legt euch vor dem Rathaus ab, mit einem angesengten Zettel am
          Kragen: „Erste Mahnung.“ Der Bischof geht auf Mission. Die besorgte Stadt zahlt euch Nachhilfe und schmiert
          euch von nun an Brote.
      effects: [{do: to_pool, cards: [rat_bishop, grateful_town]}, {do: train, hero: each}]

  # The search.
  widows_wake:
    name: {en: Widow's Wake, de: Totenwache}
    icon: candle-flame
    flavour:
      en: "A search: find the second bell before it ends its dirge."
      de: "Eine Suche: Findet die zweite Glocke, ehe ihr Klagelied endet."
    story:
      en: >-
        The second bell, the Widow, was rung only for pit disasters. Now she tolls from everywhere at once, and
        whoever hears her too long sits down and will not get up. No map shows where she hangs. But somebody tends her
        by candlelight, and candles drip. Find enough traces before the dirge is over.
      de: >-
        Die zweite Glocke, die Witwe, läutete man nur bei Grubenunglücken. Jetzt tönt sie von überall zugleich, und
        wer ihr zu lange zuhört, setzt sich hin und steht nicht mehr auf. Keine Karte verrät, wo sie hängt. Doch
        jemand pflegt sie bei Kerzenschein, und Kerzen tropfen. Findet genug Spuren, ehe das Klagelied verklingt.
    tier: 1
    nemeses: [wax_widow]
    stages:
      - standard: 16
        elite: 4
        locations: [random, random, random, candle_crypt]
    add_exploration: [wax_trail]
    counter: {name: {en: Evidence, de: Spuren}, icon: magnifying-glass}
    triggers:
      - {at: explored, effects: [{do: count_up}]}
      - {at: after_action, action: explore, when: [{is: at_least, n: 4, of: successes}], effects: [{do: count_up}]}
    peril:
      track: [plain, plain, amber, plain, violet, plain, plain, amber, plain, plain, amber, plain, plain, red]
      effects:
        amber: [{do: spawn}]
        violet: [{do: summon, where: shadows}]
        red: [{do: lose_quest}]
    victory: {when: [{is: at_least, n: 11, of: counter}]}
    reward:
      story:
        en: >-
          You find her behind a curtain of wax and wrap her clapper in a sock. Among the keepsakes lies an invoice,
          three hundred years old: “To five bells, cast and hung.” It is not marked paid.
        de: >-
          Ihr findet sie hinter einem Vorhang aus Wachs und zieht ihr eine Socke über den Klöppel. Zwischen den
          Andenken liegt eine dreihundert Jahre alte Rechnung: „Fünf Glocken, gegossen und gehängt.“ Von „bezahlt“
          steht da nichts.
      effects: [{do: grant, cards: [widows_veil, undying_candle, snuffer]}, {do: to_pool, cards: [wax_widow]}]
    penalty:
      story:
        en: >-
          The dirge ends by itself, and goes on in your heads. Highknell stays in bed for three days. You bring back
          only what you tripped over, and an ancient invoice for five bells, at which the mayor turns pale.
        de: >-
          Das Klagelied endet von selbst, nur in euren Köpfen nicht. Hohenschall bleibt drei Tage im Bett. Ihr bringt
          nur mit, worüber ihr gestolpert seid, und eine uralte Rechnung über fünf Glocken, bei der die
          Bürgermeisterin blass wird.
      effects: [{do: to_pool, cards: [wax_widow, tinnitus]}, {do: treasure, hero: each}]
    outfit: {advanced: 1, capacity: 1, gear: 1}

  # The chase.
  runaway_bell:
    name: {en: Runaway Bell, de: Glockenraub}
    icon: run
    flavour:
      en: "A chase: catch the thief who has made off with the third bell."
      de: "Eine Jagd: Holt den Dieb der dritten Glocke ein."
    story:
      en: >-
        The council has a plan: sell the third bell and pay the bill with the proceeds. Jack Magpie has had the first
        half of the same idea. He has loaded Gadabout on to an ore cart and is clanging away down the drowned levels,
        waking everything he passes. Make up his head start, then make him stop.
      de: >-
        Der Stadtrat hat einen Plan: die dritte Glocke verkaufen und vom Erlös die Rechnung begleichen. Auf die erste
        Hälfte ist auch der Elsterjakob gekommen. Er hat die Streunerin auf eine Lore geladen, scheppert mit ihr durch
        die abgesoffenen Sohlen und weckt alles, woran er vorbeikommt. Holt seinen Vorsprung auf und haltet ihn an.
    tier: 2
    nemeses: [jack_magpie]
    stages:
      - standard: 22
        elite: 3
        locations: [cart_run, random, random, last_siding]
        begins: [{do: summon, where: lair}]
    counter: {name: {en: Head start, de: Vorsprung}, icon: sprint, start: 8}
    triggers:
      - {at: explored, effects: [{do: count_down, amount: 3}]}
      - {at: after_action, action: explore, when: [{is: at_least, n: 4, of: successes}], effects: [{do: count_down}]}
      - at: location_phase
        when: [nemesis_in_lair]
        effects:
          - do: if
            when: [{is: at_most, n: 0, of: counter}]
            then: [{do: engage, enemy: nemesis}]
            otherwise: [{do: count_up}]
    peril:
      track: [plain, plain, amber, plain, violet, plain, amber, plain, violet, plain, amber, plain, amber, red]
      effects:
        amber: [{do: spawn}]
        violet: [{do: to_lair, enemy: nemesis}, {do: count_up}]
        red: [{do: lose_quest}]
    victory: {when: [nemesis_defeated], at_once: true}
    defeat: [{when: [{is: at_least, n: 13, of: counter}]}]
    reward:
      story:
        en: >-
          The cart hits the buffers, and a lifetime's loot sprays down every side tunnel. The bell fetches a fine
          price. Then the treasurer works out three centuries of interest, and asks for a chair.
        de: >-
          Die Lore kracht gegen den Prellbock, und die Beute eines ganzen Lebens regnet in alle Seitenstollen. Die
          Glocke bringt einen guten Preis. Dann rechnet der Kämmerer die Zinsen für drei Jahrhunderte aus und bittet
          um einen Stuhl.
      effects: [{do: to_pool, cards: [magpie_boots, skeleton_key, peal_bow, magpie_hoard]}]
    penalty:
      story:
        en: >-
          The clanging fades into the deep, and so does the town's last hope of paying. Jack will be back for the
          rest. To lighten the cart he has thrown out a sack for each of you, with his compliments. They are,
          annoyingly, very good sacks.
        de: >-
          Das Scheppern verliert sich in der Tiefe, und mit ihm die letzte Hoffnung, je zu bezahlen. Den Rest holt
          sich Jakob später. Als Ballast hat er euch je einen Sack abgeworfen, mit besten Grüßen. Ärgerlicherweise
          sind es sehr gute Säcke.
      effects: [{do: to_pool, cards: [jack_magpie]}, {do: gain_capacity, hero: each}, {do: treasure, hero: each}]
    outfit: {advanced: 2, capacity: 2, gear: 2}

  # The defence.
  long_night:
    name: {en: Long Night, de: Lange Nacht}
    icon: defensive-wall
    flavour:
      en: "A defence: hold the pithead gate until dawn."
      de: "Eine Belagerung: Haltet das Zechentor bis zum Morgen."
    story:
      en: >-
        “Final demand,” says the note on the pithead gate. At dusk the fourth bell, Old Storm, begins to roar, and the
        bailiffs come up the shaft in ranks. They have orders to seize the town. Every enemy left standing batters the
        gate, so thin them out, patch what you can, and hold until dawn.
      de: >-
        „Letzte Mahnung“, steht auf dem Zettel am Zechentor. In der Dämmerung brüllt die vierte Glocke los, der Alte
        Sturm, und in Reih und Glied steigen die Gerichtsvollzieher aus dem Schacht. Sie sollen die Stadt pfänden.
        Jeder Feind, den ihr stehen lasst, rammt das Tor. Lichtet die Reihen, flickt, was geht, und haltet bis zum
        Morgen durch.
    tier: 2
    nemeses: [slag_marshal]
    stages:
      - standard: 24
        elite: 4
        locations: [pithead_gate]
    counter: {name: {en: Gate, de: Tor}, icon: gate, start: 27}
    triggers:
      - {at: location_phase, effects: [{do: count_down, amount: {per: enemies}}, {do: spawn}]}
      - {at: after_action, action: explore, effects: [{do: count_up, amount: 2}]}
    peril:
      track: [plain, plain, amber, plain, amber, plain, violet, plain, amber, red]
      effects:
        amber: [{do: spawn, card: sapper, where: shadows}, {do: spawn, amount: 2}]
        violet: [{do: summon, where: engaged}]
        red: [{do: wound, hero: each, amount: 2}]
    victory: {when: [{is: at_least, n: 10, of: round}]}
    defeat: [{when: [{is: at_most, n: 0, of: counter}], at_once: true}]
    reward:
      story:
        en: >-
          At sunrise Old Storm cracks from lip to crown, and the army cools where it stands. Highknell has two hundred
          ugly new statues and, for the first time, volunteers. One bell is left.
        de: >-
          Bei Sonnenaufgang springt der Alte Sturm von der Krone bis zum Rand, und das Heer erkaltet, wo es steht.
          Hohenschall hat zweihundert hässliche neue Denkmäler und zum ersten Mal Freiwillige. Eine Glocke fehlt noch.
      effects:
        - {do: grant, cards: [marshal_plate, storm_hammer, town_banner]}
        - {do: to_pool, cards: [slag_marshal, militia]}
    penalty:
      story:
        en: >-
          The gate gives way. The bailiffs take the weathercock, the town clock and whatever you put down for a
          moment, and set fire to the rest of Market Street. Nobody asks you to go back down. Anger is a good teacher,
          and you are already on the ladder.
        de: >-
          Das Tor bricht. Die Gerichtsvollzieher nehmen den Wetterhahn mit, die Rathausuhr und alles, was ihr kurz
          abgelegt habt. Den Rest der Marktgasse zünden sie an. Niemand bittet euch, noch einmal hinabzusteigen. Wut
          ist eine gute Lehrmeisterin, und ihr steht schon auf der Leiter.
      effects: [{do: to_pool, cards: [slag_marshal, smoke]}, {do: lose_gear}, {do: train, hero: each}]
    outfit: {advanced: 2, capacity: 3, gear: 3}

  # The final battle.
  last_word:
    name: {en: Last Word, de: Letztes Wort}
    icon: volcano
    flavour:
      en: "The final battle: settle the account with the Bellfounder."
      de: "Der letzte Kampf: Rechnet mit der Gießmeisterin ab."
    story:
      en: >-
        The fifth bell has never been rung. She is called the Last Word, and one stroke will bring the mountain down.
        Her maker has waited three hundred years by the furnace, kept alive by being in the right, and now she has
        taken hold of the rope. In her foundry the fire mends her. Reach the Hanging Belfry, and she must face you.
      de: >-
        Die fünfte Glocke wurde nie geläutet. Sie heißt das Letzte Wort, und ein einziger Schlag bringt den Berg zum
        Einsturz. Ihre Meisterin wartet seit dreihundert Jahren am Ofen, am Leben gehalten allein davon, im Recht zu
        sein. Jetzt greift sie nach dem Seil. In ihrer Gießerei heilt sie das Feuer. Erreicht den Hängeturm, dann muss
        sie sich euch stellen.
    tier: 3
    nemeses: [bellfounder]
    open_lair: true
    stages:
      - standard: 24
        elite: 3
        locations: [random, random, great_belfry]
        begins: [{do: summon, where: lair}]
    triggers:
      - {at: location_phase, when: [nemesis_in_lair], effects: [{do: mend, enemy: nemesis, amount: 6}]}
      - {at: arrive, when: [last_location], effects: [{do: engage, enemy: nemesis}]}
    peril:
      track: [plain, plain, amber, plain, violet, plain, amber, plain, plain, violet, plain, amber, plain, red]
      effects:
        amber: [{do: spawn, amount: 2}]
        violet: [{do: wound, hero: each}, {do: exhaust_action, hero: each}]
        red: [{do: lose_quest}]
    victory: {when: [nemesis_defeated], at_once: true}
    reward:
      story:
        en: >-
          She sinks down beside her bell, and one of you says what nobody ever had: that it is beautiful work. She
          looks at you for a long time. Then she writes “Paid” across the invoice and goes out like a coal. That night
          Highknell sleeps. Your own bill, says the mayor, will be settled very shortly.
        de: >-
          Sie sinkt neben ihrer Glocke nieder, und jemand von euch sagt, was noch nie jemand gesagt hat: dass es eine
          wunderschöne Arbeit ist. Sie sieht euch lange an. Dann schreibt sie „Bezahlt“ quer über die Rechnung und
          verlischt wie ein Stück Kohle. In dieser Nacht schläft Hohenschall. Euer Honorar, sagt die Bürgermeisterin,
          werde in Kürze angewiesen.
    penalty:
      story:
        en: >-
          It is the loveliest note that anybody has ever heard. The townsfolk, who had the sense to listen from the
          next hill, watch Highknell sink gently into the mountain, and dig you out two days later. The new town is
          called Lowknell. It pays in advance.
        de: >-
          Es ist der schönste Ton, den je ein Mensch gehört hat. Die Bürger lauschen klugerweise vom Nachbarhügel,
          sehen Hohenschall sanft im Berg versinken und graben euch zwei Tage später aus. Die neue Stadt heißt
          Niederschall. Sie zahlt im Voraus.
    outfit: {advanced: 3, capacity: 4, gear: 4}

  expert:
    name: {en: Straight Down, de: Immer abwärts}
    icon: stairs
    flavour:
      en: "Three levels in one sitting, never the same twice."
      de: "Drei Sohlen an einem Abend, jedes Mal anders."
    story:
      en: >-
        The main shaft runs from the pithead to the very bottom of the Emberdeep, and the cage has one trip left in
        it. Nobody knows what the galleries look like today, or what has made its home at the end. Go light. You will
        learn on the way down.
      de: >-
        Der Hauptschacht führt vom Zechentor bis auf den Grund der Gluttiefe, und eine Fahrt hält der Förderkorb noch
        aus. Niemand weiß, wie die Stollen heute verlaufen oder was sich ganz unten eingenistet hat. Nehmt wenig mit.
        Den Rest lernt ihr unterwegs.
    nemeses: [bellfounder, ember_wyrm, the_echo]
    stages:
      - {tier: 1, standard: 6, elite: 1, locations: [random]}
      - tier: 2
        standard: 6
        elite: 1
        locations: [random]
        begins: [{do: train, hero: each}, {do: gain_capacity, hero: each}]
      - tier: 3
        standard: 7
        elite: 1
        locations: [random, bottom]
        begins: [{do: train, hero: each}, {do: gain_capacity, hero: each}]
    triggers:
      - {at: explored, effects: [{do: treasure}, {do: heal, hero: each, amount: [3, 2, 2]}]}
      - {at: arrive, when: [last_location], effects: [{do: summon, where: shadows}]}
    peril:
      track: [plain, plain, plain, amber, plain, plain, amber, plain, plain, amber, plain, plain, plain, plain, red]
      effects:
        amber: [{do: spawn}]
        red: [{do: wound, hero: each, amount: {per: round}}]
    victory: {when: [nemesis_defeated], at_once: true}
    reward:
      story:
        en: >-
          You scratch your names into the lowest rock in the world. Then somebody asks how you are getting back up.
        de: >-
          Ihr ritzt eure Namen in den tiefsten Fels der Welt. Dann fragt jemand, wie ihr eigentlich wieder hochkommt.
    penalty:
      story:
        en: >-
          The cage comes up with your hats in it. You follow a week later, by the stairs, and do not wish to discuss
          it.
        de: >-
          Der Förderkorb bringt nur eure Hüte herauf. Ihr folgt eine Woche später über die Treppe und möchtet nicht
          darüber reden.

campaigns:
  five_bells:
    name: {en: The Five Bells, de: Die fünf Glocken}
    story:
      en: >-
        Three hundred years ago the town of Highknell ordered five bells from the forge-mines of the Emberdeep. On the
        day of delivery the mines were closed, rather suddenly, and the bells sank with them. The town has prospered
        ever since and does not talk about it. Nine nights ago, far below, something began to ring.
      de: >-
        Vor dreihundert Jahren bestellte die Stadt Hohenschall fünf Glocken in den Schmiedegruben der Gluttiefe. Am
        Tag der Lieferung wurden die Gruben geschlossen, recht plötzlich, und die Glocken versanken mit ihnen. Seither
        geht es der Stadt prächtig, und man spricht nicht darüber. Vor neun Nächten hat tief unten etwas zu läuten
        begonnen.
    quests: [first_bell, widows_wake, runaway_bell, long_night, last_word]
