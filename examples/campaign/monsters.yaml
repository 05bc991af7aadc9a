# yaml-language-server: $schema=./.undercroft/schema.json
# The enemies. dungeon.txt places each by the letter of its Glyph.
game: classes
entities:
  # What it spits may poison. `poisoned` is in statuses.yaml, and `spittle` in items.yaml.
  sea_snake:
    extends: enemy
    components:
      Name: { text: Sea Snake }
      Glyph: { char: S, color: green, icon: sea-serpent }
      Health: { max: 15 }
      Inventory: { startsWith: [{ item: spittle }] }
      On:
        hit:
          venom: { apply: poisoned, to: other, chance: 0.5 }

  # It has no weapon. It comes close, and hurts friend and foe when it dies.
  puffer:
    extends: enemy
    components:
      Name: { text: Puffer }
      Glyph: { char: P, color: yellow, icon: spiky-explosion }
      Health: { max: 3 }
      Chaser: {}
      On:
        death:
          burst: { damage: 1d4 + 2, to: all, within: 1 }

  wrecker:
    extends: enemy
    components:
      Name: { text: Wrecker }
      Glyph: { char: U, color: white, icon: hooded-figure }
      Health: { max: 12 }
      Stats: { armor: 1, vitality: 3 }
      KeepsDistance: { fields: 2 }
      Inventory: { startsWith: [{ item: sling }] }
      On:
        death:
          spoils: { drop: wreckers_pockets }

  spiny_crab:
    extends: enemy
    components:
      Name: { text: Spiny Crab }
      Glyph: { char: C, color: red, icon: crab }
      Health: { max: 24 }
      Stats: { armor: 2, strength: 3 }
      Chaser: {}
      Inventory: { startsWith: [{ item: fangs }] }
      On:
        hurt:
          spikes: { damage: 1, to: other }

  # It gains the health that its victim loses.
  drowned_sailor:
    extends: enemy
    components:
      Name: { text: Drowned Sailor }
      Glyph: { char: V, color: cyan, icon: drowning }
      Health: { max: 26 }
      Stats: { armor: 1, strength: 4 }
      Chaser: {}
      Inventory: { startsWith: [{ item: handaxe }] }
      On:
        hit:
          chill: { heal: AMOUNT }

  tide_priest:
    extends: enemy
    components:
      Name: { text: Tide Priest }
      Glyph: { char: Y, color: blue, icon: cultist }
      Health: { max: 10 }
      Motion: null
      On:
        turn:
          hymn: { heal: 5, to: allies, within: 6 }

  # It is drawn as a chest, so dungeon.txt places it by its Marker. Looting wakes it.
  false_chest:
    extends: treasure_chest
    components:
      Marker: { char: "?" }
      On:
        touch:
          wake: { become: mimic }
  mimic:
    extends: enemy
    components:
      Name: { text: Mimic }
      Glyph: { char: M, color: yellow, icon: mimic-chest }
      Health: { max: 36 }
      Stats: { armor: 1, strength: 5 }
      Inventory: { startsWith: [{ item: fangs }] }
      Loot: { items: [{ item: chain_mail }] }

  # The boss. At half her health she turns into the next one.
  keeper:
    extends: enemy
    components:
      Name: { text: Keeper Maud }
      Glyph: { char: K, color: magenta, icon: lantern-flame }
      Health: { max: 100 }
      Stats: { armor: 3, strength: 4 }
      Boss: {}
      Chaser: {}
      Inventory: { startsWith: [{ item: boathook }] }
      On:
        hurt:
          cry: { say: "The coat of {self} splits, and the sea climbs out.", healthAtMost: 0.5 }
          change: { become: thing_in_the_lamp, healthAtMost: 0.5 }
  thing_in_the_lamp:
    extends: keeper
    components:
      Name: { text: Thing in the Lamp }
      Glyph: { char: Q, color: green, icon: tentacle-strike }
      Inventory: { startsWith: [{ item: cold_wave }] }
      On: { hurt: null }
