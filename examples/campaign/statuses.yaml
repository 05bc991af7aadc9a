# yaml-language-server: $schema=./.undercroft/schema.json
# What lasts for some turns. An effect gives one with `apply`, and ends it with `cure`.
game: classes
entities:
  poisoned:
    components:
      Name: { text: Poisoned }
      Glyph: { char: "!", color: green, icon: poison-bottle }
      Status: { turns: 3, verb: poisons }
      On:
        turn:
          burn: { damage: 1 }

  dazed:
    components:
      Name: { text: Dazed }
      Glyph: { char: "?", color: yellow, icon: knocked-out-stars }
      Status: { turns: 1, skipsTurn: true, verb: dazes }

  roaring:
    components:
      Name: { text: Roaring }
      Glyph: { char: "+", color: red, icon: biceps }
      Status: { turns: 2, adds: { strength: 4 } }
