game: mania
entities:
  creature:
    abstract: true
    components:
      Creature: {}
      Motion: { whenBlocked: stay }
      Inventory: {}
      Layer: { level: 3 }

  adventurer:
    abstract: true
    extends: creature
    components:
      Creature: { usesPortals: true, slowedBySwamps: false }
      Health: { max: 20 }
      Attack: { damage: 5 }

  player:
    extends: adventurer
    components:
      Name: { text: Player }
      Glyph: { char: "@", color: white, icon: swordman }
      Layer: { level: 4 }
      Player: {}

  older_player:
    extends: adventurer
    components:
      Name: { text: Older self }
      Glyph: { char: "@", color: magenta, icon: swordman }
      OlderSelf: {}

  enemy:
    abstract: true
    extends: creature
    components:
      Enemy: {}

  spider:
    extends: enemy
    components:
      Name: { text: Spider }
      Glyph: { char: S, color: red, icon: spider-alt }
      Health: { max: 10 }
      Attack: { damage: 3 }
      Motion: { whenBlocked: enter }
      Circler: {}

  zombie_toast:
    extends: enemy
    components:
      Name: { text: Zombie toast }
      Glyph: { char: Z, color: red, icon: shambling-zombie }
      Health: { max: 15 }
      Attack: { damage: 4 }
      Wanderer: {}
      Undead: {}
      MayCarry: { items: [{ item: armour, chance: 0.3 }] }

  mercenary:
    extends: enemy
    components:
      Name: { text: Mercenary }
      Glyph: { char: M, color: red, icon: barbarian }
      Health: { max: 18 }
      Attack: { damage: 5 }
      Creature: { usesPortals: true }
      Chaser: {}
      Rusher: {}
      Bribable: { reach: 2, price: [{ item: treasure }] }
      MayCarry: { items: [{ item: armour, chance: 0.3 }] }

  assassin:
    extends: mercenary
    components:
      Name: { text: Assassin }
      Glyph: { char: A, icon: hooded-assassin }
      Attack: { damage: 10 }
      Bribable: { price: [{ item: treasure }, { item: one_ring }] }

  hydra:
    extends: enemy
    components:
      Name: { text: Hydra }
      Glyph: { char: H, color: red, icon: hydra }
      Health: { max: 50 }
      Attack: { damage: 8 }
      Wanderer: {}
      Regrowth: { chance: 0.5 }
