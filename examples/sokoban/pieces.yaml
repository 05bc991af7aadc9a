# yaml-language-server: $schema=./.undercroft/schema.json
entities:
  keeper:
    components:
      Name: { text: Keeper }
      Glyph: { char: "@", color: cyan, icon: miner }
      Keeper: {}
      Solid: {}
      Motion: { whenBlocked: stay }
  crate:
    components:
      Name: { text: Crate }
      Glyph: { char: $, color: yellow, icon: wooden-crate }
      Crate: {}
      Solid: {}
  goal:
    components:
      Name: { text: Goal }
      Glyph: { char: x, color: red, icon: cross-mark }
      Goal: {}
