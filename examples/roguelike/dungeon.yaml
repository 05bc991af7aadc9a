# yaml-language-server: $schema=./.undercroft/schema.json
settings:
  xpPerLevel: 20
  training: { health: 10, power: 1, defense: 1 }
  # The last floor holds the lich in place of stairs. `draws` names tables of monsters.yaml and items.yaml.
  floors:
    - { name: The Cellars, layout: rooms, draws: { monsters: 6, supplies: 4, armoury: 1 } }
    - { name: The Barracks, layout: rooms, pools: 1, draws: { monsters: 8, supplies: 4, armoury: 1 } }
    - { name: The Flooded Caves, layout: caves, pools: 7, draws: { monsters: 8, supplies: 4, armoury: 1 } }
    - { name: The Ossuary, layout: rooms, pools: 2, draws: { monsters: 9, supplies: 4, armoury: 1 } }
    - { name: The Troll Warrens, layout: caves, pools: 3, draws: { monsters: 10, supplies: 4, armoury: 1 } }
    - { name: The Sunken Crypt, layout: rooms, pools: 4, draws: { monsters: 8, supplies: 4 } }

messages:
  begins: A lich waits far below. Walk into foes and over items, or let Explore and Close in find the way.
  arrives: You reach floor {depth}.
  takes: "You pick up: {item}."
  wears: "You put on: {item}."
  newLevel: "You reach level {level}! You can train: {health} health, {power} power or {defense} defense."
  trains: Your {stat} grows by {amount}.

entities:
  hero:
    components:
      Name: { text: Rogue }
      Glyph: { char: "@", color: cyan, icon: hooded-assassin }
      Hero: {}
      Fighter: { power: 4 }
      Health: { max: 40 }
      Side: { name: hero }
      Melee: { damage: "max(1, POWER + 1d4 - 2 - ARMOR)", armor: DEFENSE }
      Solid: {}
      Motion: { whenBlocked: stay }
      Speed: {}
      Vision: { radius: 8.5 }
      Inventory:
        startsWith:
          - { item: healing }

  floor:
    components:
      Name: { text: Floor }
      Glyph: { char: ·, color: gray }
      Terrain: {}
  wall:
    components:
      Name: { text: Wall }
      Glyph: { char: "#", color: gray }
      Terrain: { blocksSteps: true, blocksSight: true }
  rock:
    extends: wall
    components:
      Name: { text: Rock }
      Glyph: { color: yellow }
  water:
    components:
      Name: { text: Water }
      Glyph: { char: "~", color: blue, icon: waves }
      Terrain: { cost: 2 }
  door:
    components:
      Name: { text: Door }
      Glyph: { char: +, color: yellow, icon: wooden-door }
      Terrain: { blocksSight: true }
      Door: { opensTo: open_door }
  open_door:
    components:
      Name: { text: Open door }
      Glyph: { char: "'", color: yellow, icon: doorway }
      Terrain: {}
  stairs_down:
    components:
      Name: { text: Stairs down }
      Glyph: { char: ">", color: white, icon: 3d-stairs }
      Stairs: { floors: 1 }
  stairs_up:
    components:
      Name: { text: Stairs up }
      Glyph: { char: <, color: white, icon: stairs }
      Stairs: { floors: -1 }
