game: kong
entities:
  mario:
    components:
      Name: { text: Mario }
      Glyph: { char: "@", color: green, icon: run }
      Marker: { char: "@", count: one }
      Walker: {}
      Player: { jump: 2, deadlyFall: 5 }

  pauline:
    components:
      Name: { text: Pauline }
      Glyph: { char: $, color: magenta, icon: ample-dress }
      Marker: { char: $, count: one }
      Goal: { score: 100 }

  kong:
    components:
      Name: { text: Kong }
      Glyph: { char: "&", color: yellow, icon: gorilla }
      Marker: { char: "&", count: one }
      # The limit is only met where slopes trap barrels for good.
      Spawner: { entity: barrel, wait: 1, every: 20, limit: 40 }
      Thrower: { spread: 40 }

  legend:
    components:
      Name: { text: Legend }
      Marker: { char: L, count: one }
      Legend: {}

  hammer:
    components:
      Name: { text: Hammer }
      Glyph: { char: p, color: cyan, icon: flat-hammer }
      Marker: { char: p, count: optional }
      Hammer: { reach: 2, trail: swing }

  swing:
    components:
      Name: { text: Swing }
      Glyph: { char: "~", color: cyan, icon: quick-slash }
      Fleeting: {}
