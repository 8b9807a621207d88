title: Cutting
order: 2
question: How few cuts hit every segment?
summary: Find a greedy rule that never loses, and the picture that proves it.
accent: { light: '#a8401a', dark: '#ffa983' }
aliases:
  interval: segment
  intervals: segments
  ribbon: segment
  ribbons: segments
  overlap: touch
  collide: touch
  fattest: busiest
  certificate: witness
  bisect: binary search
  bisection: binary search
  log: logarithm
  loop invariant: invariant
  dp: dynamic programming
  memoization: memoisation
  heapq: heap
terms:
  segment: A part of the number line, given by its start and its end. It is also called an interval. Here both ends belong to it, so 3–6 holds 3, 4, 5 and 6.
  insertion sort: Sorting as you would a hand of cards. Take the items one at a time, and put each into its place among those already sorted.
  merge sort: Sorting by splitting a list in half, sorting each half in the same way, and merging the two. It stays quick even on huge lists.
  sweep: One pass along a line from left to right, dealing with each thing as it is reached and never going back.
  greedy rule: A way of solving a problem one choice at a time, always taking what looks best now and never taking a choice back.
  witness: A small piece of evidence that lets anyone check an answer without trusting whoever found it. In cutting, it is a set of segments of which no two touch.
  linear search: Looking at the things one by one, in turn, until you find the one that you want.
  binary search: Finding a place in something that is in order, by asking about the middle and keeping the half that must hold it.
  off-by-one error: A mistake in which a count or a bound is one too large or one too small.
  adversary argument: A proof that no method can be quick, in which an opponent gives the least helpful answer that fits all the earlier ones.
  logarithm: How many times you can halve a number before you reach 1. It is written log₂, and log₂ 1,024 is 10.
  lower bound: A number that the answer cannot be below. An answer that meets a lower bound is the best possible.
  priority queue: A store of items that can always hand you the most urgent one, such as the smallest, while others are added.
  heap: A tree in which no child is smaller than its parent, so the smallest item is on top. It is kept in an array, and is also called a binary heap or a min-heap.
  sifting: Fixing a heap by moving one item up or down, one swap at a time, until no child is smaller than its parent.
  call tree: A picture of all the calls that a recursive function makes. Each call hangs below the one that made it.
  memoisation: Writing down the answer to each call of a function, so that the same call is never worked out twice.
  dynamic programming: Solving each smaller problem once, keeping the answers in a table, and building the larger answers from them. It is called DP for short.
  exchange argument: A proof that changes any other answer into ours, one small step at a time, and shows that no step makes it worse.
