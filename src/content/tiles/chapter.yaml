title: Tiles
order: 4
question: How do you cut a picture into a fair puzzle?
summary: Split a picture again and again, then put it back in the fewest swaps.
accent: { light: '#1f57a8', dark: '#93bfff' }
aliases:
  BSP: split tree
  clip: piece
  clips: pieces
  true clip: true piece
  current clip: current piece
  permutation ring: cycle
  recursive: recursion
  recursive function: recursion
  stack frame: call stack
  tree search: balanced tree
  big O: big-O notation
  big-O: big-O notation
  time complexity: big-O notation
  order of growth: big-O notation
  asymptotic: big-O notation
  Kendall tau: inversion
terms:
  place: The rectangle that a tile takes up on the board. It never changes.
  true piece: The rectangle of the picture that belongs in a tile’s place.
  current piece: The rectangle of the picture that a tile is showing now, stretched to fit.
  band: The middle of a side, where a cut is allowed to fall.
  tree: Things joined by branches, starting from one root, so that there is exactly one way down to each.
  node: One of the things in a tree. The nodes just below it are its children.
  leaf: A node of a tree that has no children.
  depth: The number of steps from the root of a tree down to its lowest leaf.
  off-by-one error: A bug in which a count or a position is too large or too small by exactly one.
  aspect ratio: A rectangle’s longer side divided by its shorter side. A square has an aspect ratio of 1.
  stretch: How many times longer than wide a circle becomes when its piece is fitted into another place.
  median: The middle value of a list once it is sorted. Half the values are no larger, and half are no smaller.
  invariant: Something that is true at the start, and that no step can make false. So it is true at the end.
  drift: A slow change made of many random steps, with nothing to pull it back.
  permutation: A rearrangement of some things in which each one appears exactly once.
  cycle: Tiles in which each holds the piece that belongs in the next, and the last holds the piece of the first. A tile that is right is a cycle of one.
  recursion: Solving a problem with a function that calls itself on smaller problems of the same kind.
  base case: An input so small that a recursive function answers it without calling itself.
  call stack: The calls that have started and not yet returned. The newest is on top, and only that one runs.
  stack overflow: The error that stops a program when its call stack has no room for another call.
  induction: A proof that something is true for the smallest size, and that it is true for each size if it is true for all the smaller ones.
  balanced tree: A tree in which the two sides of each node are about the same size. With n leaves, its depth is about log₂ n.
  inversion: Two items of a row with the larger one somewhere to the left of the smaller one.
  divide and conquer: Splitting a problem into parts, solving each part in the same way, and combining the answers.
  big-O notation: A way to say how work grows with the size n of the input. O(n²) means that, for large n, the steps are at most some fixed number times n².
  worst case: Of all the inputs of one size, the one on which a method does the most work.
