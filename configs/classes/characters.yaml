game: classes
entities:
  hero:
    abstract: true
    components:
      Hero: {}
      Solid: {}
      Motion: {}
      Inventory: {}
      Equipment: {}
      Stats: {}

  # Party set-up offers the heroes in this order.
  wizard:
    extends: hero
    components:
      Name: { text: Wizard }
      Glyph: { char: W, color: blue, icon: wizard-face }
      Health: { max: 10 }
      Stats: { armor: 0, strength: 1, vitality: 4 }
      Caster: {}
      Equipment: { startsWith: [quarterstaff_of_force] }
      Inventory: { startsWith: [{ item: quarterstaff_of_acid }, { item: dagger }] }

  barbarian:
    extends: hero
    components:
      Name: { text: Barbarian }
      Glyph: { char: B, color: cyan, icon: barbarian }
      Health: { max: 13 }
      Stats: { armor: 2, strength: 4, vitality: 1 }
      Equipment: { startsWith: [greataxe] }
      Inventory: { startsWith: [{ item: handaxe, count: 2 }] }

  rogue:
    extends: hero
    components:
      Name: { text: Rogue }
      Glyph: { char: R, color: white, icon: hooded-assassin }
      Health: { max: 11 }
      Stats: { armor: 1, strength: 2, vitality: 3 }
      Equipment: { startsWith: [rapier, leather_armor] }
      Inventory:
        startsWith: [{ item: dagger, count: 2 }, { item: shortbow }, { item: arrow, count: 20 }]

  # An enemy fights with the weapons in its Inventory, and needs no ammunition.
  enemy:
    abstract: true
    components:
      Enemy: {}
      Solid: {}
      Motion: {}
      Inventory: {}
      Stats: {}

  zombie:
    extends: enemy
    components:
      Name: { text: Zombie }
      Glyph: { char: Z, color: green, icon: shambling-zombie }
      Health: { max: 15 }
      Stats: { armor: 1, strength: 3, vitality: 0 }
      Inventory: { startsWith: [{ item: dagger }] }
      Loot: { items: [{ item: dagger }] }

  goblin:
    extends: enemy
    components:
      Name: { text: Goblin }
      Glyph: { char: G, color: red, icon: goblin-head }
      Health: { max: 10 }
      Stats: { armor: 4, strength: 3, vitality: 4 }
      Inventory: { startsWith: [{ item: handaxe }, { item: shortbow }] }
      Loot: { items: [{ item: handaxe }, { item: shortbow }, { item: arrow, count: 3 }] }

  lich:
    extends: enemy
    components:
      Name: { text: Lich }
      Glyph: { char: L, color: magenta, icon: crowned-skull }
      Health: { max: 50 }
      Stats: { armor: 6, strength: 2, vitality: 8 }
      Boss: {}
      Caster: {}
      Resistance: { to: [cold] }
      Inventory:
        startsWith:
          - { item: quarterstaff_of_fire }
          - { item: quarterstaff_of_cold }
          - { item: quarterstaff_of_acid }
          - { item: quarterstaff_of_force }
