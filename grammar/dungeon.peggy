// A dungeon file: the line DUNGEON, then a room a line.
//
//     1:8,5;D:1,1:0;G:5,3:1;T:1,5:10,NHEP,2;
//
// Letters and item codes are not listed here: content gives them their meaning. A room or an entity
// that does not parse becomes a `mistake`, so that one run finds them all.

{{
function mistake(at, message) {
  return { kind: 'mistake', at, message };
}
}}

File = BlankLine* _ "DUNGEON" _ LineEnd BlankLine* @(@Line BlankLine*)* _

Line
  = _ @(Room / BrokenRoom) LineEnd

Room
  = id:Number _ ":" _ width:Number _ "," _ height:Number _ &EntityEnd entities:(Separator @Entity)* Separator?
    { return { kind: 'room', id, width, height, entities }; }

BrokenRoom
  = id:Number at:(_ ":" _ @(Number _ "," _ @(Number _ @Here / Here) / Number _ @Here / Here) / _ @Here) [^\n]*
    { return { ...mistake(at, 'a room starts with ID:WIDTH,HEIGHT; as in "1:8,5;"'), id }; }
  / [^\n]+ { return mistake(offset(), 'a room starts with its number, as in "1:8,5;"'); }

Entity
  = letter:Letter _ ":" _ row:Number _ "," _ column:Number _ parameters:Parameters? &EntityEnd
    { return { kind: 'entity', letter, row, column, parameters: parameters ?? [] }; }
  / &[^;\n] letter:Letter? at:FirstWrongToken [^;\n]*
    { return { ...mistake(at, 'an entity is written LETTER:ROW,COLUMN:PARAMETERS, as in "Z:2,4:1"'), letter }; }

Parameters = ":" _ @Parameter|.., _ "," _| _

Parameter
  = $[^ \t\u00a0,:;\n]+ { return { text: text(), at: offset() }; }

// Follows an entity for as long as it is right.
FirstWrongToken
  = _ ":" _ Number _ "," _ Number _ Parameters? @Here
  / _ ":" _ Number _ "," _ @Here
  / _ ":" _ Number _ @Here
  / _ ":" _ @Here
  / _ @Here

Letter = $[^ \t\u00a0,:;\n]+ { return { text: text(), at: offset() }; }

Number = [+-]? [0-9]+ { return { value: Number(text()), at: offset() }; }

Here = "" { return offset(); }

Separator = $(";" [; \t\u00a0]*)

EntityEnd = ";" / LineEnd

BlankLine = _ "\n"

LineEnd = "\n" / !.

// As one string: a list of the spaces would be kept for as long as its line.
_ = $[ \t\u00a0]*
