# yaml-language-server: $schema=../../dist/mod.schema.json
# Spawner: raises a skeleton every second round, two at most. It has no Motion, so it stands still.
game: classes
entities:
  skeleton:
    extends: zombie
    components:
      Name: { text: Skeleton }
      Glyph: { char: K, color: white }
      Health: { max: 4 }
      Loot: null

  necromancer:
    extends: enemy
    components:
      Name: { text: Necromancer }
      Glyph: { char: N, color: magenta }
      Health: { max: 14 }
      Motion: null
      Spawner: { entity: skeleton, every: 2, limit: 2 }
      Loot: { items: [{ item: greater_health_potion }] }

story:
  N_ENEMY_N: A necromancer mutters over a heap of bones.;Silence him, or there will be no end to them.;
