measures:
  ranges: [1, 3, 6, 8, 10]
  moves: {short: 3.25, medium: 5, long: 7.25}
  bases: {small: 35, medium: 50, large: 65}

terrain:
  crate: {name: {en: Crate, de: Kiste}, icon: wooden-crate, size: 1, width: 1.5, depth: 1.5, look: timber}
  bench: {name: {en: Bench, de: Bank}, icon: park-bench, size: 1, width: 2.5, depth: 1, look: timber}
  barrels: {name: {en: Barrels, de: Fässer}, icon: cellar-barrels, size: 2, width: 2.2, depth: 2.2, look: timber}
  motorcar: {name: {en: Motorcar, de: Automobil}, icon: city-car, size: 2, width: 3.5, depth: 1.8, look: metal}
  hedge: {name: {en: Hedge, de: Hecke}, icon: berry-bush, size: 2, width: 4, depth: 1, look: green}
  fountain: {name: {en: Fountain, de: Brunnen}, icon: fountain, size: 2, width: 3, depth: 3, look: water, fixed: true}
  kiosk: {name: {en: Kiosk, de: Kiosk}, icon: shop, size: 3, width: 2.6, depth: 2.6, look: roof}
  wagon: {name: {en: Wagon, de: Wagen}, icon: old-wagon, size: 3, width: 4, depth: 2.2, look: timber}
  awning: {name: {en: Awning, de: Markise}, icon: barracks-tent, size: 3, width: 4, depth: 2.5, look: cloth, overhang: true}
  tram: {name: {en: Tramcar, de: Tramwagen}, icon: subway-train, size: 4, width: 5.5, depth: 2.2, look: metal}
  crane: {name: {en: Crane, de: Kran}, icon: cargo-crane, size: 4, width: 3, depth: 3, look: metal}
  tent: {name: {en: Tent, de: Zelt}, icon: camping-tent, size: 4, width: 4, depth: 4, look: cloth}
  warehouse: {name: {en: Warehouse, de: Lagerhaus}, icon: warehouse, size: 5, width: 5.5, depth: 4, look: roof, fixed: true}
  tower: {name: {en: Tower, de: Turm}, icon: clock-tower, size: 6, width: 3, depth: 3, look: stone, fixed: true}

# Each is the same when turned half way round, so that no edge is better than the one opposite.
battlefields:
  market:
    name: {en: Market Square, de: Marktplatz}
    icon: shop
    flavour:
      en: Open in the middle, with plenty to throw.
      de: In der Mitte offen, mit viel zum Werfen.
    pieces:
      - {terrain: tram, at: [8, 9.5]}
      - {terrain: tram, at: [28, 26.5]}
      - {terrain: kiosk, at: [22, 9.5]}
      - {terrain: kiosk, at: [14, 26.5]}
      - {terrain: motorcar, at: [14.5, 12], angle: 90}
      - {terrain: motorcar, at: [21.5, 24], angle: 90}
      - {terrain: fountain, at: [30.5, 9.5]}
      - {terrain: fountain, at: [5.5, 26.5]}
      - {terrain: bench, at: [21.5, 15.5]}
      - {terrain: bench, at: [14.5, 20.5]}
      - {terrain: awning, at: [3, 12.5]}
      - {terrain: awning, at: [33, 23.5]}
      - {terrain: motorcar, at: [9.5, 15.5]}
      - {terrain: motorcar, at: [26.5, 20.5]}
  docks:
    name: {en: Old Docks, de: Alter Hafen}
    icon: cargo-crane
    flavour:
      en: Warehouses cut the lines of sight short.
      de: Lagerhäuser verkürzen die Sichtlinien.
    pieces:
      - {terrain: warehouse, at: [5, 9.5]}
      - {terrain: warehouse, at: [31, 26.5]}
      - {terrain: crane, at: [21.5, 10]}
      - {terrain: crane, at: [14.5, 26]}
      - {terrain: barrels, at: [14, 11]}
      - {terrain: barrels, at: [22, 25]}
      - {terrain: wagon, at: [30, 10.5], angle: 30}
      - {terrain: wagon, at: [6, 25.5], angle: 30}
      - {terrain: crate, at: [21.5, 16]}
      - {terrain: crate, at: [14.5, 20]}
      - {terrain: barrels, at: [3, 15]}
      - {terrain: barrels, at: [33, 21]}
      - {terrain: barrels, at: [11, 15.5]}
      - {terrain: barrels, at: [25, 20.5]}
  fairground:
    name: {en: Fairground, de: Festwiese}
    icon: carousel
    flavour:
      en: Tents, wagons and two towers to go round.
      de: Zelte, Wagen und zwei Türme zum Umrunden.
    pieces:
      - {terrain: tower, at: [3.5, 9.5]}
      - {terrain: tower, at: [32.5, 26.5]}
      - {terrain: tent, at: [14, 9.5]}
      - {terrain: tent, at: [22, 26.5]}
      - {terrain: wagon, at: [23, 9.5], angle: 165}
      - {terrain: wagon, at: [13, 26.5], angle: 165}
      - {terrain: kiosk, at: [31, 11], angle: 45}
      - {terrain: kiosk, at: [5, 25], angle: 45}
      - {terrain: hedge, at: [22.5, 15.5]}
      - {terrain: hedge, at: [13.5, 20.5]}
      - {terrain: crate, at: [9, 11]}
      - {terrain: crate, at: [27, 25]}
      - {terrain: awning, at: [3, 14.5]}
      - {terrain: awning, at: [33, 21.5]}
      - {terrain: motorcar, at: [10.5, 20.5], angle: 90}
      - {terrain: motorcar, at: [25.5, 15.5], angle: 90}
