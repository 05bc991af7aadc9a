game: kong

# Terrain, by its character in a level file. Any other character is background.
tiles:
  "=": { solid: true, color: red }
  "<": { solid: true, slope: left, color: red }
  ">": { solid: true, slope: right, color: red }
  W: { solid: true, color: white }
  Q: { solid: true, color: blue }
  H: { ladder: true, color: cyan }
