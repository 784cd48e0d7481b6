map:
  centre:
    name: {en: Beacon Hill, de: Leuchtberg}
    icon: lighthouse
    flavour:
      en: "The one place that the sea will not reach."
      de: "Der einzige Ort, den das Meer nicht erreicht."
  regions:
    heath: {name: {en: Heath, de: Heide}, icon: hills}
    crags: {name: {en: Crags, de: Klippen}, icon: mountains}
    fens: {name: {en: Fens, de: Marschen}, icon: reed}
  ring:
    - {id: gorsefield, name: {en: Gorsefield, de: Ginsterfeld}, icon: wheat, region: heath, villages: 4}
    - {id: ramsmoor, name: {en: Ramsmoor, de: Widdermoor}, icon: ram, region: heath, villages: 5}
    - {id: gullstack, name: {en: Gullstack, de: Möwenstein}, icon: seagull, region: crags, villages: 5}
    - {id: ironscar, name: {en: Ironscar, de: Eisenscharte}, icon: mountain-cave, region: crags, villages: 4}
    - {id: windhowl, name: {en: Windhowl, de: Windheul}, icon: mountaintop, region: crags, villages: 3}
    - {id: eelwater, name: {en: Eelwater, de: Aalwasser}, icon: swamp, region: fens, villages: 3}
    - {id: saltmeadow, name: {en: Saltmeadow, de: Salzwiesen}, icon: high-grass, region: fens, villages: 5}
    - {id: pinehollow, name: {en: Pinehollow, de: Kieferngrund}, icon: pine-tree, region: heath, villages: 3}
  fjords:
    - {id: herring_sound, name: {en: Herring Sound, de: Heringssund}, between: [gorsefield, ramsmoor]}
    - {id: black_firth, name: {en: Black Firth, de: Schwarzförde}, between: [gullstack, ironscar]}
    - {id: widows_inlet, name: {en: Widow's Inlet, de: Witwenbucht}, between: [windhowl, eelwater]}
    - {id: amber_bay, name: {en: Amber Bay, de: Bernsteinbucht}, between: [saltmeadow, pinehollow]}
  rewards: [rage, rage, rage, axes, axes, horns, horns, glory]

clans:
  wolf:
    name: Clan Varg
    icon: wolf-head
    flavour:
      en: "They came first, and have told everybody since."
      de: "Sie waren zuerst hier und erzählen es seither allen."
  raven:
    name: Clan Korp
    icon: raven
    flavour:
      en: "They saw the flood coming, and kept it to themselves."
      de: "Sie sahen die Flut kommen und behielten es für sich."
  boar:
    name: Clan Galt
    icon: boar
    flavour:
      en: "They will not give way, not even to water."
      de: "Sie weichen nicht, auch nicht dem Wasser."
  seal:
    name: Clan Selk
    icon: whale-tail
    flavour:
      en: "They have cousins on both sides of the surf."
      de: "Sie haben Verwandte auf beiden Seiten der Brandung."
