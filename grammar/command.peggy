// A typed command: words and `row,column` positions. Every line parses; which words make a command,
// and which parameters it takes, is up to the game and its plugins.

Line = _ @Word|.., Space+| _

Word
  = row:Integer "," column:Integer !WordCharacter { return { text: text(), position: { row, column } }; }
  / WordCharacter+ { return { text: text() }; }

Integer = digits:$([+-]? [0-9]+) { return Number(digits); }

WordCharacter = [^ \t\r\n]

Space = [ \t\r\n]

_ = Space*
