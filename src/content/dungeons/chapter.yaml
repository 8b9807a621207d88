title: Dungeons
order: 3
question: Can every lock be opened?
summary: Set a random wanderer against a search that knows when the answer is no.
accent: { light: '#226b3f', dark: '#86d6a2' }
aliases:
  Monte Carlo: sampling
  FIFO: queue
  floodfill: flood fill
terms:
  random walk: A journey in which each next step is chosen by chance, with no memory of the steps before.
  budget: The most moves that a random walk may make before it gives up.
  queue: A waiting line. Things join at the back and leave from the front, so the oldest goes first.
  flood fill: A search that spreads out from a start and visits everything within reach, once each.
  breadth-first search: A search that uses a queue, and so visits everything one step away, then everything two steps away, and so on.
  false negative: A “no” from a test when the true answer is “yes”.
  sampling: Estimating a number by trying many random cases and counting what happens.
  Markov chain: A random process in which the chances of the next step depend only on the present state, not on how it was reached.
  state: Everything about the present that matters for what can happen next. In a dungeon, your room, your keys and the locks that you have opened.
  exponential growth: Growth that multiplies at each step instead of adding. Doubling ten times gives about a thousand, and twenty times about a million.
  generate and test: Making something at random, checking it, and trying again until one passes.
