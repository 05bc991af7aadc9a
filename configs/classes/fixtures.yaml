game: classes
entities:
  door:
    components:
      Name: { text: Door }
      Glyph: { char: D, color: yellow }
      Door: {}
      Solid: {}
      Lock: { opensBy: cleared }

  treasure_chest:
    components:
      Name: { text: Treasure Chest }
      Glyph: { char: T, color: yellow }
      Container: {}
      Inventory: {}
      Solid: {}
      Lock: { opensBy: roll } # the dungeon file gives the difficulty

  death_location:
    components:
      Name: { text: Death Location }
      Glyph: { char: X, color: gray }
      Container: {}
      Inventory: {}
      Solid: {}
