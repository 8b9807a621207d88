title: Dungeons
order: 3
question: Can every lock be opened?
summary: Compare a random wanderer with a search that knows when the answer is no.
accent: { light: '#226b3f', dark: '#86d6a2' }
aliases:
  Monte Carlo: sampling
  FIFO: queue
  floodfill: flood fill
  chute: one-way door
  softlock: stuck
  lost: stuck
  map: plan
  circle: cycle
  deadlock: cycle
  margin of error: margin
  confidence interval: margin
  DFS: depth-first search
  LIFO: stack
  vertices: vertex
  predecessor: parent
  Dijkstra: Dijkstra’s algorithm
  shortest path: cheapest route
  pathfinding: cheapest route
  astar: heuristic
terms:
  random walk: A route in which each next step is chosen by chance, with no memory of the steps before.
  budget: The most moves that a random walk may make before it gives up.
  queue: A waiting line. Things join at the back and leave from the front, so the oldest goes first.
  flood fill: A search that spreads out from a start and visits everything within reach, once each.
  breadth-first search: A search that uses a queue, and so visits everything one step away, then everything two steps away, and so on.
  adjacency list: For one vertex of a graph, the list of the vertices that it leads to. A graph is often stored as one such list for each vertex.
  vertex: One of the things in a graph, such as a room. It is drawn as a dot, and is also called a node.
  edge: A link between two vertices of a graph, such as a doorway. It is drawn as a line.
  stack: A pile. Things are added at the top and taken from the top, so the newest goes first.
  depth-first search: A search that always goes on from the newest room, and goes back only at a dead end. It uses a stack. Also called DFS.
  parent: The room that a search came from to reach this one. Following the parents leads back to the start. In a tree, a node's parent is the node just above it.
  distance: In a graph, the fewest moves from one vertex to another.
  weighted graph: A graph in which each edge has a number, such as a cost, a length or a time.
  Dijkstra’s algorithm: A search that finds the cheapest routes from a start, by always settling the cheapest waiting room. No cost may be negative.
  negative cycle: A way round a graph, back to where it began, whose costs add up to less than 0.
  heuristic: A quick guess that guides a search. In A*, it is an estimate of the cost that is still to pay.
  A*: Dijkstra’s algorithm with an aim. It settles the room with the smallest cost so far plus estimate of the rest. Said “A star”.
  false negative: A “no” from a test when the true answer is “yes”.
  sampling: Estimating a number by trying many random cases and counting what happens.
  margin: How far a sampled share may be from the true one. With n tries it is 1 ÷ √n, and the truth is within it about 19 times in 20, or more. Also called the margin of error.
  Markov chain: A random process in which the chances of the next step depend only on the present state, not on how it was reached.
  state: Everything about the present that matters for what can happen next. In a dungeon, your room, your keys and the locks that you have opened.
  one-way door: A door that lets you through, but not back. It is drawn as an arrow.
  stuck: In a state from which no route wins, in a dungeon that could be won at the start. A stuck player may still be able to move.
  exponential growth: Growth that multiplies at each step instead of adding. Doubling ten times gives about a thousand, and twenty times about a million.
  generate and test: Making something at random, checking it, and trying again until one passes.
