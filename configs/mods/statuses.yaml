# Two statuses. The file names no game, and works in all three.
entities:
  poison:
    components:
      Name: { text: Poison }
      Glyph: { char: "!", color: green, icon: poison-bottle }
      Status: { turns: 3, verb: poisons }
      On: { turn: { burn: { damage: 1 } } }

  stunned:
    components:
      Name: { text: Stunned }
      Glyph: { char: "?", color: yellow, icon: knocked-out-stars }
      Status: { turns: 1, skipsTurn: true, verb: stuns }
