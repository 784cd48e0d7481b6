weapons:
  coal_shovel:
    name: {en: Coal shovel, de: Kohlenschaufel}
    icon: spade
    melee: 1
  spike_maul:
    name: {en: Spike maul, de: Schwellenhammer}
    icon: flat-hammer
    melee: 1
    traits: [brutal]
  bolt_sling:
    name: {en: Bolt sling, de: Schraubenschleuder}
    icon: slingshot
    range: 20
    shot: -1
  revolver:
    name: Revolver
    icon: revolver
    range: 24
  mail_gun:
    name: {en: Mail-car gun, de: Postwagenflinte}
    icon: blunderbuss
    range: 16
    traits: [scatter]
  carbine:
    name: {en: Carbine, de: Karabiner}
    icon: winchester-rifle
    range: 36
  survey_rifle:
    name: {en: Survey rifle, de: Messbüchse}
    icon: musket
    range: 50
    melee: -1
    traits: [sighted]
  rivet_gun:
    name: {en: Rivet gun, de: Nietenwerfer}
    icon: nails
    range: 20
    traits: [piercing]
  flare_pistol:
    name: {en: Flare pistol, de: Signalpistole}
    icon: flame
    range: 18
    shot: 1
    traits: [brutal]
