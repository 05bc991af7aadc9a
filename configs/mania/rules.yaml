game: mania

settings:
  olderSelf: older_player
  playerBlowDivisor: 5
  enemyBlowDivisor: 10
  battleRadius: 3
  battleDrops: [{ item: one_ring, chance: 0.1 }]
  spider: spider
  spiderChance: 0.2
  spiderCap: 4
  historyTicks: 30
  rewinds: [1, 5]
  mazeSize: 50

# Menus offer the modes in this order.
modes:
  peaceful: { battles: false }
  standard: {}
  hard: { playerHealth: 0.5, spawnPeriod: 0.75, invincibility: false }

waves:
  mercenaries:
    entity: mercenary
    at: entry
    every: 20
    needsEnemy: true
    instead: [{ entity: assassin, chance: 0.25 }]
  hydras:
    entity: hydra
    at: anywhere
    every: 50
    paced: false
    modes: [hard]

# Suffixes, case and underscores need no row: `Sword_2` and `invisibilityPotion` are read without one.
spellings:
  door_locked: { entity: door }
  door_unlocked: { entity: door, as: open }
  door_open: { entity: door, as: open }
  mercenary_friendly: { entity: mercenary, as: ally }
  assassin_friendly: { entity: assassin, as: ally }
  the_one_ring: { entity: one_ring }
  spawner: { entity: zombie_toast_spawner }
  zombie_spawner: { entity: zombie_toast_spawner }
  zombie: { entity: zombie_toast }
  hyra: { entity: hydra }
  light_bulb: { entity: light_bulb_off }
  invsibility_potion: { entity: invisibility_potion }
  swamp: { entity: swamp_tile }
  armor: { entity: armour }
  midnight_armor: { entity: midnight_armour }
  scepter: { entity: sceptre }
  time_traveling_portal: { entity: time_travelling_portal }
