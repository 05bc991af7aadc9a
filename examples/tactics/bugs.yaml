# yaml-language-server: $schema=./.undercroft/schema.json
entities:
  biter:
    components:
      Name: { text: Biter }
      Glyph: { char: b, color: magenta, sprite: sprites/9-10 }
      Marker: { char: b }
      Bug: {}
      Side: { name: swarm }
      Solid: {}
      Health: { max: 3 }
      Mobile: { steps: 3 }
      Weapon: { damage: 1 }
  spitter:
    extends: biter
    components:
      Name: { text: Spitter }
      Glyph: { char: s, color: green, sprite: sprites/11-12 }
      Marker: { char: s }
      Health: { max: 2 }
      Mobile: { steps: 2 }
      Weapon: { range: 4 }
  hulk:
    extends: biter
    components:
      Name: { text: Hulk }
      Glyph: { char: H, color: red, sprite: sprites/13-14 }
      Marker: { char: H }
      Health: { max: 6 }
      Weapon: { damage: 2 }

  biter_burrow:
    components:
      Name: { text: Biters' burrow }
      Glyph: { char: o, color: yellow, sprite: sprites/17-18 }
      Marker: { char: x }
      Burrow: { bug: biter, rounds: [2, 4] }
  spitter_burrow:
    extends: biter_burrow
    components:
      Name: { text: Spitters' burrow }
      Marker: { char: y }
      Burrow: { bug: spitter, rounds: [3, 5] }
  hulk_burrow:
    extends: biter_burrow
    components:
      Name: { text: Hulks' burrow }
      Marker: { char: z }
      Burrow: { bug: hulk, rounds: [3] }
