// A damage, healing or armour formula: `2d6 + STR`, `4 + min(VIT, 2)`.

{{
function chain(head, tail) {
  return tail.length === 0 ? head : { kind: 'chain', head, tail };
}
}}

Formula = _ @Sum _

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
  / name:("min" / "max") _ "(" _ operands:Sum|1.., _ "," _| _ ")" { return { kind: name, operands }; }
  / name:$[A-Za-z_]+ { return { kind: 'variable', name: name.toUpperCase() }; }
  / "(" _ @Sum _ ")"

Integer = digits:$[0-9]+ { return Number(digits); }

_ "a space" = [ \t]*
