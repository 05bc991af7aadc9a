# yaml-language-server: $schema=../../dist/mod.schema.json
# Chaser, Regeneration and SpawnOnDeath, and a weapon that is part of its owner.
game: classes
entities:
  fangs:
    extends: weapon
    components:
      Name: { text: Fangs }
      Item: { code: FANG }
      Weapon: { pattern: hit, damage: 1d4 + STR }

  grave_hound:
    extends: enemy
    components:
      Name: { text: Grave Hound }
      Glyph: { char: H, color: red }
      Health: { max: 9 }
      Stats: { strength: 2 }
      Inventory: { startsWith: [{ item: fangs }] }
      Chaser: {}

  rat:
    extends: grave_hound
    components:
      Name: { text: Rat }
      Glyph: { char: A, color: yellow }
      Health: { max: 2 }
      Stats: { strength: 0 }

  bloated_corpse:
    extends: zombie
    components:
      Name: { text: Bloated Corpse }
      Glyph: { char: C }
      Regeneration: { amount: 1 }
      SpawnOnDeath: { entity: rat, count: 3 }
