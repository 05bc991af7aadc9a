// A story file: the line STORY, then `KEY:text` a line. In the text `;` is a line break, and every
// space counts. A line that does not parse becomes a `mistake`, so that one run finds them all.

File = BlankLine* _ "STORY" _ LineEnd BlankLine* @(@Line BlankLine*)* _

Line = _ @(Entry / Mistake) LineEnd

Entry
  = key:$[A-Za-z0-9_]+ _ ":" text:$[^\n]* { return { kind: 'entry', key, text, at: offset() }; }

Mistake
  = [^\n]+ { return { kind: 'mistake', at: offset(), message: 'a story line is written KEY:text' }; }

BlankLine = _ "\n"

LineEnd = "\n" / !.

// As one string: a list of the spaces would be kept for as long as its line.
_ = $[ \t\u00a0]*
