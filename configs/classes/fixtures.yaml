game: classes
entities:
  door:
    components:
      Name: { text: Door }
      Glyph: { char: D, color: yellow, icon: wooden-door }
      Door: {}
      Solid: {}
      Lock: { opensBy: cleared }

  treasure_chest:
    components:
      Name: { text: Treasure Chest }
      Glyph: { char: T, color: yellow, icon: locked-chest }
      Container: {}
      Inventory: {}
      Solid: {}
      Lock: { opensBy: roll } # the dungeon file gives the difficulty

  death_location:
    components:
      Name: { text: Death Location }
      Glyph: { char: X, color: gray, icon: tombstone }
      Container: {}
      Inventory: {}
      Solid: {}
