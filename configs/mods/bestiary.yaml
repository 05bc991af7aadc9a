# yaml-language-server: $schema=../../dist/mod.schema.json
# Seventeen things made of effects. It uses statuses.yaml. Meet the first twelve in crypt.txt, whose story is in
# crypt.yaml, and the others in gatehouse.txt.
game: classes
components:
  Shield:
    doc: Absorbs harm until its points are spent.
    fields:
      points: { default: 8, min: 0 }
  Mana:
    doc: Pays for spells.
    fields:
      points: { default: 4, min: 0, max: 4 }

entities:
  # 1. A spider whose bite may poison.
  spider:
    extends: enemy
    components:
      Name: { text: Spider }
      Glyph: { char: S, color: green, icon: hanging-spider }
      Health: { max: 8 }
      Chaser: {}
      Inventory: { startsWith: [{ item: bite }] }
      On:
        hit:
          venom: { apply: poison, to: other, chance: 0.5 }
  bite:
    extends: weapon
    components:
      Name: { text: Bite }
      Item: { code: BITE }
      Weapon: { pattern: hit, damage: 1d4 + 1 + STR }

  # 2. A mace that stuns.
  thunder_mace:
    extends: weapon
    components:
      Name: { text: Thunder Mace }
      Glyph: { char: ")", color: yellow, icon: flanged-mace }
      Item: { code: THUN }
      Weapon: { pattern: hit, damage: 1d8 + STR, type: physical }
      On:
        hit:
          daze: { apply: stunned, to: other, chance: 0.5 }

  # 3. A vampire, who gains what its victim loses.
  vampire:
    extends: enemy
    components:
      Name: { text: Vampire }
      Glyph: { char: V, color: red, icon: vampire-dracula }
      Health: { max: 16 }
      Stats: { armor: 1, strength: 1 }
      Chaser: {}
      Inventory: { startsWith: [{ item: bite }] }
      On:
        hit:
          thirst: { heal: AMOUNT }

  # 4. A beetle that is best killed from afar, or among its friends.
  bomb_beetle:
    extends: enemy
    components:
      Name: { text: Bomb Beetle }
      Glyph: { char: O, color: yellow, icon: scarab-beetle }
      Health: { max: 3 }
      Chaser: {}
      On:
        death:
          blast: { damage: 1d4 + 2, type: fire, to: all, within: 1 }

  # 5. A healer.
  shaman:
    extends: enemy
    components:
      Name: { text: Shaman }
      Glyph: { char: Y, color: cyan, icon: tribal-mask }
      Health: { max: 8 }
      Motion: null
      On:
        turn:
          chant: { heal: 2, to: allies, within: 3 }

  # 6. An archer that keeps its distance.
  archer:
    extends: enemy
    components:
      Name: { text: Archer }
      Glyph: { char: U, color: white, icon: archer }
      Health: { max: 7 }
      KeepsDistance: { fields: 2 }
      Inventory: { startsWith: [{ item: shortbow }] }
      On:
        death:
          spoils: { drop: archer_loot }

  # 7. A loot table.
  archer_loot:
    components:
      Name: { text: an archer's pack }
      Table:
        oneOf:
          - { weight: 3, item: arrow, count: 2d4 }
          - { weight: 2, item: normal_health_potion }
          - { weight: 1 } # nothing

  # 8. A boss with a second phase.
  crypt_king:
    extends: enemy
    components:
      Name: { text: Crypt King }
      Glyph: { char: Q, color: magenta, icon: crowned-skull }
      Health: { max: 50 }
      Stats: { armor: 2, strength: 1 }
      Boss: {}
      Chaser: {}
      Inventory: { startsWith: [{ item: thunder_mace }] }
      On:
        hurt:
          cry: { say: "{self} casts off his crown.", healthAtMost: 0.5 }
          rage: { become: unbound_king, healthAtMost: 0.5 }
  unbound_king:
    extends: crypt_king
    components:
      Name: { text: Unbound King }
      Glyph: { char: J, color: red, icon: spectre }
      Stats: { armor: 0, strength: 3 }
      On: { hurt: null }

  # 9. A mimic. It is drawn as a chest, and a dungeon file places it by its Marker.
  mimic:
    extends: treasure_chest
    components:
      Marker: { char: "?" }
      On:
        touch:
          hunger: { become: woken_mimic }
  woken_mimic:
    extends: enemy
    components:
      Name: { text: Mimic }
      Glyph: { char: "&", color: yellow, icon: mimic-chest }
      Health: { max: 12 }
      Inventory: { startsWith: [{ item: bite }] }
      Loot: { items: [{ item: greater_health_potion }] }

  # 10. A potion that wears off.
  potion_of_might:
    extends: potion
    components:
      Name: { text: Potion of Might }
      Glyph: { char: "!", color: red, icon: round-potion }
      Item: { code: MGHT }
      On:
        use:
          surge: { apply: mighty }
  mighty:
    components:
      Name: { text: Mighty }
      Glyph: { char: "+", color: red, icon: biceps }
      Status: { turns: 3, adds: { strength: 4 } }

  # 11. A pad that sends whoever steps on it to the other one.
  teleport_pad:
    components:
      Name: { text: Teleport Pad }
      Glyph: { char: "*", color: blue, icon: magic-portal }
      On:
        touch:
          pull: { teleport: teleport_pad, to: other }

  # 12. An elite of two mixins: it has the spider's venom and the vampire's thirst.
  blood_widow:
    extends: [spider, vampire]
    components:
      Name: { text: Blood Widow }
      Glyph: { char: "%", color: red, icon: spider-face }

  # 13. A guard whose shield must be broken first.
  shield_bearer:
    extends: enemy
    components:
      Name: { text: Shield-Bearer }
      Glyph: { char: "@", color: white, icon: round-shield }
      Health: { max: 10 }
      Shield: {}
      Chaser: {}
      Inventory: { startsWith: [{ item: dagger }] }
      On:
        incoming:
          shield: { reduce: self.Shield.points }
          wear: { set: Shield.points, value: self.Shield.points - AMOUNT }

  # 14. A mace that knocks its victim back.
  gale_mace:
    extends: weapon
    components:
      Name: { text: Gale Mace }
      Glyph: { char: ")", color: cyan, icon: spiked-mace }
      Item: { code: GALE }
      Weapon: { pattern: hit, damage: 1d6 + STR, type: physical }
      On:
        hit:
          gust: { push: 2, to: other, cooldown: 1 }

  # 15. A lever, and the gates that it opens.
  lever:
    components:
      Name: { text: Lever }
      Glyph: { char: "^", color: yellow, icon: lever }
      Solid: {}
      On:
        bump:
          pull: { vanish: true, to: everything, if: target is gate }
  gate:
    components:
      Name: { text: Gate }
      Glyph: { char: "=", color: white, icon: dungeon-gate }
      Solid: {}

  # 16. A trader. The payment comes last, since the first effect's condition counts the arrows.
  trader:
    components:
      Name: { text: Trader }
      Glyph: { char: "$", color: green, icon: trade }
      Solid: {}
      On:
        bump:
          haggle: { say: "{self} wants three arrows for a potion.", if: count(arrow on other) < 3 }
          wares: { give: normal_health_potion, to: other, if: count(arrow on other) >= 3 }
          price: { take: arrow, count: 3, to: other, if: count(arrow on other) >= 3 }

  # 17. A caster who hurls fire when its mana is full, and then has to gather more.
  pyromancer:
    extends: enemy
    components:
      Name: { text: Pyromancer }
      Glyph: { char: "~", color: red, icon: warlock-hood }
      Health: { max: 9 }
      Mana: {}
      Motion: null
      On:
        turn:
          fireball: { damage: 2d4, type: fire, to: nearest, within: 9, if: self.Mana.points == 4 }
          cost: { set: Mana.points, value: 0, if: self.Mana.points == 4 }
          focus: { set: Mana.points, value: self.Mana.points + 2 }

story:
  N_ENEMY_S: Webs hang from the vault, and something stirs in them.;
  N_ENEMY_O: The beetles smell of sulphur.;
  N_ENEMY_Q: The king of the crypt rises from his throne.;
