# yaml-language-server: $schema=../../dist/mod.schema.json
# Things that are not creatures: Solid, Hazard, and a Lock that needs a key.
game: classes
entities:
  pillar:
    components:
      Name: { text: Pillar }
      Glyph: { char: I, color: gray }
      Solid: {}

  brazier:
    extends: pillar
    components:
      Name: { text: Brazier }
      Glyph: { char: F, color: red }
      Hazard: { damage: 1d3 }

  iron_key:
    extends: item
    components:
      Name: { text: Iron Key }
      Item: { code: IKEY }

  iron_door:
    extends: door
    components:
      Name: { text: Iron Door }
      Glyph: { char: E, color: white }
      Lock: { opensBy: key, key: iron_key }
