# yaml-language-server: $schema=../../dist/mod.schema.json
# A fourth hero, with a weapon that has a pattern and a damage type of its own.
game: classes

patterns:
  whirl: { reach: melee, sweep: 2 }

damageTypes:
  radiant: { name: Radiant }

entities:
  dawn_flail:
    extends: weapon
    components:
      Name: { text: Dawn Flail }
      Item: { code: DAWN }
      Weapon: { pattern: whirl, damage: 1d6 + STR, type: radiant }

  paladin:
    extends: hero
    components:
      Name: { text: Paladin }
      Glyph: { char: P, color: yellow }
      Health: { max: 12 }
      Stats: { armor: 3, strength: 3, vitality: 1 }
      Equipment: { startsWith: [dawn_flail] }
      Inventory: { startsWith: [{ item: normal_health_potion }] }
