classes:
  dikeguard: {name: {en: Dikeguard, de: Deichwacht}, icon: stone-wall}
  squallcaller: {name: {en: Squallcaller, de: Böenrufer}, icon: lightning-storm}
  bellkeeper: {name: {en: Bellkeeper, de: Glockenhüter}, icon: ringing-bell}
  fowler: {name: {en: Fowler, de: Vogelsteller}, icon: feather}

factions:
  lantern_quay: {name: {en: Lantern Quay, de: Laternenkai}, icon: lighthouse}
  reedmark: {name: {en: Reedmark, de: Schilfmark}, icon: reed}

slots:
  hand: {name: {en: Hand, de: Waffenhand}}
  back: {name: {en: Back, de: Rücken}}
  arm: {name: {en: Arm, de: Arm}}
  head: {name: {en: Head, de: Kopf}}
  body: {name: {en: Body, de: Körper}}
  belt: {name: {en: Belt, de: Gürtel}, holds: 2}

heroes:
  wiebke:
    name: Wiebke Holm
    title: {en: Reeve of the Last Dike, de: Gräfin des letzten Deichs}
    icon: woman-elf-face
    flavour:
      en: She has told the sea no for thirty years.
      de: Seit dreißig Jahren sagt sie dem Meer Nein.
    class: dikeguard
    faction: lantern_quay
    health: 26
    powers:
      - cost: 3
        effects: [{do: damage, to: {target: opposing_ally}, amount: {per: equipment}}]
  ysolt:
    name: Ysolt Grau
    title: {en: Who Whistles Up the Wind, de: Die den Wind herbeipfeift}
    icon: witch-face
    flavour:
      en: Fishermen pay her to stay indoors.
      de: Die Fischer bezahlen sie dafür, im Haus zu bleiben.
    class: squallcaller
    faction: reedmark
    health: 27
    powers:
      - cost: 3
        effects: [{do: damage, to: {target: character}, amount: 3}]
  tammo:
    name: {en: Brother Tammo, de: Bruder Tammo}
    title: {en: Keeper of the Sunken Bells, de: Hüter der versunkenen Glocken}
    icon: monk-face
    flavour:
      en: He hears them under the water, and they are out of tune.
      de: Er hört sie unter Wasser, und sie sind verstimmt.
    class: bellkeeper
    faction: lantern_quay
    health: 30
    powers:
      - cost: 3
        effects: [{do: heal, to: your_hero, amount: 4}, {do: heal, to: your_allies, amount: 2}]
  fenn:
    name: {en: Fenn Longshanks, de: Fenn Langbein}
    title: {en: King of the Rookery, de: König der Brutfelsen}
    icon: hooded-figure
    flavour:
      en: Every gull on this coast owes him a favour.
      de: Jede Möwe an dieser Küste schuldet ihm einen Gefallen.
    class: fowler
    faction: reedmark
    health: 29
    powers:
      - cost: 3
        effects: [{do: boost, to: your_allies, by: {attack: 1}}]
