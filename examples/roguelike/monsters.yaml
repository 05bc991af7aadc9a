# yaml-language-server: $schema=./.undercroft/schema.json
entities:
  monsters:
    components:
      Table:
        oneOf:
          - { weight: 4, entity: rat, count: 1d2, maxDepth: 2 }
          - { weight: 4, entity: goblin, maxDepth: 3 }
          - { weight: 2, entity: bat, maxDepth: 4 }
          - { weight: 4, entity: orc, minDepth: 2 }
          - { weight: 2, entity: archer, minDepth: 2 }
          - { weight: 3, entity: spider, minDepth: 3 }
          - { weight: 2, entity: ooze, minDepth: 3 }
          - { weight: 3, entity: skeleton, count: 1d2, minDepth: 4 }
          - { weight: 4, entity: troll, minDepth: 5 }

  monster:
    abstract: true
    components:
      Side: { name: monsters }
      Melee: { damage: "max(1, POWER + 1d4 - 2 - ARMOR)", armor: DEFENSE }
      Solid: {}
      Motion: { whenBlocked: stay }
      Speed: {}
      Vision: { radius: 8.5 }
  rat:
    extends: monster
    components:
      Name: { text: Rat }
      Glyph: { char: r, color: yellow, icon: rat }
      Health: { max: 4 }
      Fighter: { power: 0 }
      Monster: { xp: 2 }
  goblin:
    extends: monster
    components:
      Name: { text: Goblin }
      Glyph: { char: g, color: green, icon: goblin-head }
      Health: { max: 7 }
      Fighter: { power: 1 }
      Monster: { xp: 4 }
  bat:
    extends: monster
    components:
      Name: { text: Bat }
      Glyph: { char: b, color: magenta, icon: bat }
      Health: { max: 4 }
      Fighter: { power: 0 }
      Monster: { xp: 3 }
      Speed: { value: 200 }
  orc:
    extends: monster
    components:
      Name: { text: Orc }
      Glyph: { char: o, color: red, icon: orc-head }
      Health: { max: 14 }
      Fighter: { power: 4, defense: 1 }
      Monster: { xp: 8 }
  archer:
    extends: monster
    components:
      Name: { text: Goblin archer }
      Glyph: { char: a, color: green, icon: bowman }
      Health: { max: 7 }
      Fighter: { power: 3 }
      Monster: { xp: 7, range: 5 }
      Speed: { value: 70 }
      KeepsDistance: { fields: 2 }
  spider:
    extends: monster
    components:
      Name: { text: Spider }
      Glyph: { char: s, color: magenta, icon: spider-alt }
      Health: { max: 11 }
      Fighter: { power: 4 }
      Monster: { xp: 10 }
      Speed: { value: 130 }
      On:
        hit:
          venom: { apply: poison, to: other, chance: 0.3 }
  ooze:
    extends: monster
    components:
      Name: { text: Ooze }
      Glyph: { char: O, color: green, icon: slime }
      Health: { max: 20 }
      Fighter: { power: 6 }
      Monster: { xp: 8 }
      Speed: { value: 60 }
      SpawnOnDeath: { entity: oozeling, count: 2 }
  oozeling:
    extends: monster
    components:
      Name: { text: Oozeling }
      Glyph: { char: j, color: green, icon: slime }
      Health: { max: 6 }
      Fighter: { power: 4 }
      Monster: { xp: 2 }
  skeleton:
    extends: monster
    components:
      Name: { text: Skeleton }
      Glyph: { char: z, color: white, icon: skeleton }
      Health: { max: 16 }
      Fighter: { power: 6, defense: 2 }
      Monster: { xp: 12 }
  troll:
    extends: monster
    components:
      Name: { text: Troll }
      Glyph: { char: T, color: red, icon: troll }
      Health: { max: 34 }
      Fighter: { power: 10, defense: 2 }
      Monster: { xp: 25 }
      Speed: { value: 80 }
      On:
        death:
          hoard: { drop: supplies, chance: 0.5 }
  lich:
    extends: monster
    components:
      Name: { text: Lich }
      Glyph: { char: L, color: magenta, icon: crowned-skull }
      Health: { max: 80 }
      Fighter: { power: 9, defense: 3 }
      Monster: { xp: 0, range: 3 }
      Boss: {}
      On:
        hurt:
          summons: { spawn: skeleton, chance: 0.15 }

  poison:
    components:
      Name: { text: Poison }
      Status: { turns: 4, verb: poisons }
      On:
        turn:
          burn: { damage: 1 }
