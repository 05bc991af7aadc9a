// An amount or a condition: `2d6 + STR`, `4 + min(VIT, 2)`, `target has Undead and self.Mana.points > 0`.

{{
function chain(head, tail) {
  return tail.length === 0 ? head : { kind: 'chain', head, tail };
}
}}

Formula = _ @Or _

Or
  = head:And tail:(_ operator:"or" End _ operand:And { return { operator, operand }; })*
    { return chain(head, tail); }

And
  = head:Not tail:(_ operator:"and" End _ operand:Not { return { operator, operand }; })*
    { return chain(head, tail); }

Not
  = "not" End _ operand:Not { return { kind: 'not', operand }; }
  / Equality

// Comparisons do not chain, since `0 < x < 5` would not mean what it seems to.
Equality
  = head:Comparison tail:(_ operator:("==" / "!=") _ operand:Comparison { return { operator, operand }; })|0..1|
    { return chain(head, tail); }

Comparison
  = head:Sum tail:(_ operator:$([<>] "="?) _ operand:Sum { return { operator, operand }; })|0..1|
    { return chain(head, tail); }

Sum
  = head:Product tail:(_ operator:[+-] _ operand:Product { return { operator, operand }; })*
    { return chain(head, tail); }

Product
  = head:Signed tail:(_ operator:[*/] _ operand:Signed { return { operator, operand }; })*
    { return chain(head, tail); }

Signed
  = "-" _ operand:Term { return { kind: 'negative', operand }; }
  / Term

Term "a number, dice or a name"
  = count:Integer? _ "d"i sides:Integer { return { kind: 'dice', count: count ?? 1, sides }; }
  / value:Integer { return { kind: 'number', value }; }
  / name:("min" / "max") _ "(" _ operands:Or|1.., _ "," _| _ ")" { return { kind: name, operands }; }
  / Reading
  / name:$[A-Za-z_]+ { return { kind: 'variable', name: name.toUpperCase() }; }
  / "(" _ @Or _ ")"

// Any word is taken for `who`, so that the check of names can suggest the right word.
Reading
  = who:Word "." component:Word "." field:Word { return { kind: 'field', who, component, field }; }
  / who:Word _ kind:("has" / "is") End _ name:Name { return { kind, who, name }; }
  / "count" _ "(" _ name:Name _ "here" _ ")" { return { kind: 'countHere', name }; }
  / "count" _ "(" _ name:Name _ "on" End _ who:Word _ ")" { return { kind: 'countOn', who, name }; }
  / "count" _ "(" _ name:Name _ ")" { return { kind: 'count', name }; }

Word = $([A-Za-z_] [A-Za-z0-9_]*)

Name = $([A-Za-z] [A-Za-z0-9_-]*)

End = ![A-Za-z0-9_]

Integer = digits:$[0-9]+ { return Number(digits); }

_ "a space" = [ \t\r\n]*
