decks:
  iron_dike:
    name: {en: Iron Dike, de: Eiserner Deich}
    summary:
      en: "The hero does the fighting, with weapons and layers of armour."
      de: "Die Heldin kämpft selbst, mit Waffen und mehreren Lagen Rüstung."
    hero: wiebke
    full:
      lamplighter: 2
      powder_carrier: 4
      quay_watch: 4
      anchor_smith: 4
      harpooner: 2
      customs_officer: 4
      drowned_sentry: 2
      belfry_conger: 2
      old_gullet: 2
      shoulder_charge: 4
      second_shift: 2
      hold_the_dike: 2
      open_the_sluice: 2
      dike_spade: 4
      pile_maul: 2
      stormkedge: 2
      souwester: 2
      hatch_cover: 2
      reeves_plate: 2
      sound_the_channel: 2
      fit_out: 4
      light_the_beacon: 4
    short:
      lamplighter: 1
      powder_carrier: 2
      quay_watch: 2
      anchor_smith: 2
      harpooner: 1
      customs_officer: 2
      drowned_sentry: 1
      belfry_conger: 1
      old_gullet: 1
      shoulder_charge: 2
      second_shift: 1
      hold_the_dike: 1
      open_the_sluice: 1
      dike_spade: 2
      pile_maul: 1
      stormkedge: 1
      souwester: 1
      hatch_cover: 1
      reeves_plate: 1
      sound_the_channel: 1
      fit_out: 2
      light_the_beacon: 2
  black_squall:
    name: {en: Black Squall, de: Schwarze Bö}
    summary:
      en: "Instants and lightning: answer every move, then finish from afar."
      de: "Sofort-Karten und Blitze: jeden Zug beantworten und aus der Ferne vollenden."
    hero: ysolt
    full:
      storm_petrel: 4
      marsh_light: 2
      bog_toad: 4
      chart_seller: 2
      peat_witch: 2
      sedge_boar: 2
      bog_sleeper: 2
      fen_wyrm: 3
      tide_table: 1
      masthead_spark: 4
      headwind: 2
      dead_calm: 2
      blown_ashore: 2
      two_tined_flash: 3
      fresh_water: 1
      hailstorm: 2
      thunderhead: 2
      waterspout: 4
      beachcombing: 2
      oilskin: 2
      wind_knot: 2
      sound_the_channel: 4
      raise_the_archive: 4
      drain_the_polder: 2
    short:
      storm_petrel: 2
      marsh_light: 1
      bog_toad: 2
      chart_seller: 1
      peat_witch: 1
      sedge_boar: 1
      bog_sleeper: 1
      fen_wyrm: 2
      masthead_spark: 2
      headwind: 1
      dead_calm: 1
      blown_ashore: 1
      two_tined_flash: 2
      hailstorm: 1
      thunderhead: 1
      waterspout: 2
      beachcombing: 1
      oilskin: 1
      wind_knot: 1
      sound_the_channel: 2
      raise_the_archive: 2
      drain_the_polder: 1
  sunken_bells:
    name: {en: Sunken Bells, de: Versunkene Glocken}
    summary:
      en: "Protectors, healing and attachments that outlast the opponent."
      de: "Beschützer, Heilung und angelegte Fähigkeiten, die den Gegner überdauern."
    hero: tammo
    full:
      doorstep_crab: 2
      bell_novice: 4
      quay_watch: 4
      harpooner: 4
      ships_surgeon: 2
      lifeboat_crew: 4
      wreck_breaker: 2
      harbour_mistress: 2
      brass_diver: 4
      morning_bell: 2
      bronze_skin: 2
      bell_rope_vow: 4
      ringing_ears: 2
      vespers: 2
      ring_them_up: 2
      passing_bell: 4
      bell_metal_helm: 2
      flask_of_rum: 2
      muster_a_crew: 4
      search_the_tideline: 2
      light_the_beacon: 4
    short:
      doorstep_crab: 1
      bell_novice: 2
      quay_watch: 2
      harpooner: 2
      ships_surgeon: 1
      lifeboat_crew: 2
      wreck_breaker: 1
      harbour_mistress: 1
      brass_diver: 2
      morning_bell: 1
      bronze_skin: 1
      bell_rope_vow: 2
      ringing_ears: 1
      vespers: 1
      ring_them_up: 1
      passing_bell: 1
      fresh_water: 1
      bell_metal_helm: 1
      flask_of_rum: 1
      muster_a_crew: 2
      search_the_tideline: 1
      light_the_beacon: 2
  thousand_wings:
    name: {en: A Thousand Wings, de: Tausend Flügel}
    summary:
      en: "Cheap, quick allies and flocks of gulls that win before the tide turns."
      de: "Billige, schnelle Verbündete und Möwenschwärme, die siegen, ehe die Tide kippt."
    hero: fenn
    full:
      mudlark: 2
      reed_cutter: 4
      eel_catcher: 4
      salvage_diver: 2
      stilt_runner: 4
      grey_heron: 4
      carrion_skua: 2
      sedge_boar: 4
      mother_rushlight: 2
      scatter_crumbs: 4
      stoop: 2
      mobbed: 4
      birdlime: 2
      rookery: 2
      thieving_beaks: 2
      salt_rot: 2
      fowling_bow: 2
      decoy_whistle: 2
      muster_a_crew: 4
      sound_the_channel: 4
      move_the_markers: 2
    short:
      mudlark: 1
      reed_cutter: 2
      eel_catcher: 2
      salvage_diver: 1
      stilt_runner: 2
      grey_heron: 2
      carrion_skua: 1
      sedge_boar: 2
      mother_rushlight: 1
      scatter_crumbs: 2
      stoop: 1
      mobbed: 2
      birdlime: 1
      rookery: 1
      thieving_beaks: 1
      salt_rot: 1
      fowling_bow: 1
      decoy_whistle: 1
      muster_a_crew: 2
      sound_the_channel: 2
      move_the_markers: 1
