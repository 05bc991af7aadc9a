# Uses the component of thorns.js, so give both with --mod.
game: classes
entities:
  bramble:
    extends: enemy
    components:
      Name: { text: Bramble }
      Glyph: { char: M, color: green }
      Health: { max: 12 }
      Motion: null
      Thorns: { damage: 2 }
