game: classes
entities:
  weapon:
    abstract: true
    extends: item
    components:
      Weapon: { type: physical }

  dagger:
    extends: weapon
    components:
      Name: { text: Dagger }
      Item: { code: DAGG }
      Weapon: { pattern: hit, damage: 1d4 + VIT }

  mace:
    extends: weapon
    components:
      Name: { text: Mace }
      Item: { code: MACE }
      Weapon: { pattern: hit, damage: 1d6 + STR }

  warhammer:
    extends: weapon
    components:
      Name: { text: Warhammer }
      Item: { code: WARH }
      Weapon: { pattern: hit, damage: 1d10 + STR }

  handaxe:
    extends: weapon
    components:
      Name: { text: Handaxe }
      Item: { code: HAXE }
      Weapon: { pattern: hit, damage: 1d6 + STR }

  greataxe:
    extends: weapon
    components:
      Name: { text: Greataxe }
      Item: { code: GAXE }
      Weapon: { pattern: slash, damage: 1d12 + STR }

  longsword:
    extends: weapon
    components:
      Name: { text: Longsword }
      Item: { code: LSWD }
      Weapon: { pattern: slash, damage: 1d10 + STR }

  greatsword:
    extends: weapon
    components:
      Name: { text: Greatsword }
      Item: { code: GSWD }
      Weapon: { pattern: slash, damage: 2d6 + STR }

  rapier:
    extends: weapon
    components:
      Name: { text: Rapier }
      Item: { code: RAPI }
      Weapon: { pattern: thrust, damage: 1d8 + VIT }

  shortsword:
    extends: weapon
    components:
      Name: { text: Shortsword }
      Item: { code: SSWD }
      Weapon: { pattern: thrust, damage: 1d6 + VIT }

  shortbow:
    extends: weapon
    components:
      Name: { text: Shortbow }
      Item: { code: SBOW }
      Weapon: { pattern: shot, damage: 1d6 + VIT, ammunition: arrow }

  longbow:
    extends: weapon
    components:
      Name: { text: Longbow }
      Item: { code: LBOW }
      Weapon: { pattern: shot, damage: 1d8 + VIT, ammunition: arrow }

  light_crossbow:
    extends: weapon
    components:
      Name: { text: Light Crossbow }
      Item: { code: LCRS }
      Weapon: { pattern: shot, damage: 1d8 + VIT, ammunition: bolt }

  heavy_crossbow:
    extends: weapon
    components:
      Name: { text: Heavy Crossbow }
      Item: { code: HCRS }
      Weapon: { pattern: shot, damage: 1d10 + VIT, ammunition: bolt }

  # A stick in most hands; a Caster gets its Spell.
  quarterstaff:
    abstract: true
    extends: weapon
    components:
      Weapon: { pattern: hit, damage: 1d6 + STR }

  quarterstaff_of_fire:
    extends: quarterstaff
    components:
      Name: { text: Quarterstaff of Fire }
      Item: { code: QFIR }
      Spell: { pattern: burst, damage: 3d6, type: fire }

  quarterstaff_of_cold:
    extends: quarterstaff
    components:
      Name: { text: Quarterstaff of Cold }
      Item: { code: QCLD }
      Spell: { pattern: line, damage: 2d10, type: cold }

  quarterstaff_of_acid:
    extends: quarterstaff
    components:
      Name: { text: Quarterstaff of Acid }
      Item: { code: QACD }
      Spell: { pattern: shot, damage: 1d10, type: acid }

  quarterstaff_of_force:
    extends: quarterstaff
    components:
      Name: { text: Quarterstaff of Force }
      Item: { code: QFRC }
      Spell: { pattern: hit, damage: 1d10, type: force }
