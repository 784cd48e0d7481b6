terrain:
  boxcar: {name: {en: Boxcar, de: Güterwagen}, icon: mine-wagon, width: 12, depth: 4, bulk: tall, look: timber}
  shed: {name: {en: Shed, de: Schuppen}, icon: hut, width: 10, depth: 7, bulk: tall, look: roof}
  tank: {name: {en: Water tank, de: Wassertank}, icon: barrel, width: 6, depth: 6, bulk: tall, look: metal}
  sleepers: {name: {en: Sleeper stack, de: Schwellenstapel}, icon: wood-beam, width: 7, depth: 3, bulk: low, look: timber}
  wall: {name: {en: Low wall, de: Mäuerchen}, icon: brick-wall, width: 10, depth: 2, bulk: low, look: stone}
  thistles: {name: {en: Thistles, de: Disteln}, icon: high-grass, width: 9, depth: 6, bulk: loose, look: green}
