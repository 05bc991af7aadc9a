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
      Glyph: { char: ), color: white, icon: plain-dagger }
      Item: { code: DAGG }
      Weapon: { pattern: hit, damage: 1d4 + VIT }

  mace:
    extends: weapon
    components:
      Name: { text: Mace }
      Glyph: { char: ), color: white, icon: flanged-mace }
      Item: { code: MACE }
      Weapon: { pattern: hit, damage: 1d6 + STR }

  warhammer:
    extends: weapon
    components:
      Name: { text: Warhammer }
      Glyph: { char: ), color: white, icon: warhammer }
      Item: { code: WARH }
      Weapon: { pattern: hit, damage: 1d10 + STR }

  handaxe:
    extends: weapon
    components:
      Name: { text: Handaxe }
      Glyph: { char: ), color: white, icon: hatchet }
      Item: { code: HAXE }
      Weapon: { pattern: hit, damage: 1d6 + STR }

  greataxe:
    extends: weapon
    components:
      Name: { text: Greataxe }
      Glyph: { char: ), color: white, icon: battle-axe }
      Item: { code: GAXE }
      Weapon: { pattern: slash, damage: 1d12 + STR }

  longsword:
    extends: weapon
    components:
      Name: { text: Longsword }
      Glyph: { char: ), color: white, icon: broadsword }
      Item: { code: LSWD }
      Weapon: { pattern: slash, damage: 1d10 + STR }

  greatsword:
    extends: weapon
    components:
      Name: { text: Greatsword }
      Glyph: { char: ), color: white, icon: two-handed-sword }
      Item: { code: GSWD }
      Weapon: { pattern: slash, damage: 2d6 + STR }

  rapier:
    extends: weapon
    components:
      Name: { text: Rapier }
      Glyph: { char: ), color: white, icon: piercing-sword }
      Item: { code: RAPI }
      Weapon: { pattern: thrust, damage: 1d8 + VIT }

  shortsword:
    extends: weapon
    components:
      Name: { text: Shortsword }
      Glyph: { char: ), color: white, icon: gladius }
      Item: { code: SSWD }
      Weapon: { pattern: thrust, damage: 1d6 + VIT }

  shortbow:
    extends: weapon
    components:
      Name: { text: Shortbow }
      Glyph: { char: "}", color: white, icon: pocket-bow }
      Item: { code: SBOW }
      Weapon: { pattern: shot, damage: 1d6 + VIT, ammunition: arrow }

  longbow:
    extends: weapon
    components:
      Name: { text: Longbow }
      Glyph: { char: "}", color: white, icon: bow-arrow }
      Item: { code: LBOW }
      Weapon: { pattern: shot, damage: 1d8 + VIT, ammunition: arrow }

  light_crossbow:
    extends: weapon
    components:
      Name: { text: Light Crossbow }
      Glyph: { char: "}", color: white, icon: crossbow }
      Item: { code: LCRS }
      Weapon: { pattern: shot, damage: 1d8 + VIT, ammunition: bolt }

  heavy_crossbow:
    extends: weapon
    components:
      Name: { text: Heavy Crossbow }
      Glyph: { char: "}", color: white, icon: crossbow }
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
      Glyph: { char: /, color: red, icon: wizard-staff }
      Item: { code: QFIR }
      Spell: { pattern: burst, damage: 3d6, type: fire }

  quarterstaff_of_cold:
    extends: quarterstaff
    components:
      Name: { text: Quarterstaff of Cold }
      Glyph: { char: /, color: blue, icon: crystal-wand }
      Item: { code: QCLD }
      Spell: { pattern: line, damage: 2d10, type: cold }

  quarterstaff_of_acid:
    extends: quarterstaff
    components:
      Name: { text: Quarterstaff of Acid }
      Glyph: { char: /, color: green, icon: crescent-staff }
      Item: { code: QACD }
      Spell: { pattern: shot, damage: 1d10, type: acid }

  quarterstaff_of_force:
    extends: quarterstaff
    components:
      Name: { text: Quarterstaff of Force }
      Glyph: { char: /, color: magenta, icon: orb-wand }
      Item: { code: QFRC }
      Spell: { pattern: hit, damage: 1d10, type: force }
