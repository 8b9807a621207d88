title: Tiles
order: 4
question: How do you cut a picture into a fair puzzle?
summary: Split a picture again and again, then put it back in the fewest swaps.
accent: { light: '#1f57a8', dark: '#93bfff' }
aliases:
  BSP: split tree
terms:
  place: The rectangle that a tile takes up on the board. It never changes.
  true clip: The part of the picture that belongs in a tile’s place.
  current clip: The part of the picture that a tile is showing now, stretched to fit.
  band: The stretch in the middle of a side where a cut is allowed to fall.
  tree: Things joined by branches, starting from one root, so that there is exactly one way down to each.
  node: One of the things in a tree. The nodes just below it are its children.
  leaf: A node of a tree that has no children.
  off-by-one error: A bug in which a count or a position is too large or too small by exactly one.
  aspect ratio: A rectangle’s longer side divided by its shorter side. A square has an aspect ratio of 1.
  stretch: How many times longer than wide a circle becomes when its clip is fitted into another place.
  median: The middle value of a list once it is sorted. Half the values are no larger, and half are no smaller.
  invariant: Something that is true at the start, and that no step can make false. So it is true at the end.
  permutation: A rearrangement of some things in which each one appears exactly once.
  cycle: A loop of tiles in which each holds the piece that belongs in the next. A tile that is right is a cycle of one.
