# The story of crypt.txt, the dungeon for bestiary.yaml.
game: classes
story:
  N_ROOM_1: The stairs end in a vault that nobody has swept for a hundred years.;
  N_ROOM_2: Two circles glow on the floor. Something chants behind the coffins.;
  N_ROOM_3: The webs are red here.;
  N_ROOM_4: A throne of bones stands at the far wall.;
  N_COMPLETION: The king crumbles, and the crypt is still at last.;
