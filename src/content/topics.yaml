# The standard names, for /topics/ and for setting homework. A lesson's front matter says which it teaches.
groups:
  - title: Ways to solve a problem
    topics:
      greedy:
        name: Greedy algorithms
        summary: Take what looks best now, and never go back. Sometimes that is always right.
      recursion:
        name: Recursion
        also: [base case, call stack]
        summary: A function solves a problem by calling itself on smaller ones.
        main: tiles/a-function-that-calls-itself
      divide-and-conquer:
        name: Divide and conquer
        summary: Split the problem, solve each part, and join the answers.
      dynamic-programming:
        name: Dynamic programming
        also: [DP, memoisation]
        summary: Solve each smaller problem once, and keep its answer in a table.
      randomised:
        name: Randomised algorithms
        also: [Monte Carlo, generate and test]
        summary: Let chance make the choices, and know how far to trust the answer.
      canonical-forms:
        name: Canonical forms
        also: [normal form, equivalence]
        summary: To see whether two things are the same, tidy both into one standard shape.
        main: layering/when-the-rule-says-no
  - title: Sorting and searching
    topics:
      sorting:
        name: Sorting
        also: [insertion sort, merge sort, inversions]
        summary: Put things in order, and count the work that it takes.
        main: tiles/neighbours-only
      binary-search:
        name: Binary search
        summary: Ask about the middle, and throw away half of what is left.
      intervals:
        name: Interval problems
        also: [interval scheduling, sweep line]
        summary: Cut, choose or share out things that have a start and an end.
        main: cutting/sort-then-sweep
      permutations:
        name: Permutations and cycles
        summary: Every shuffle is made of cycles, and they tell you how to undo it.
        main: tiles/fewest-swaps
  - title: Graphs
    topics:
      graphs:
        name: Graphs
        also: [adjacency list, reachability]
        summary: Things, and the links between them.
        main: dungeons/dive-or-flood
      breadth-first-search:
        name: Breadth-first search
        also: [BFS, flood fill]
        summary: Visit what is near before what is far. It finds the fewest moves.
      depth-first-search:
        name: Depth-first search
        also: [DFS]
        summary: Go as deep as you can, and turn back only when you must.
      shortest-paths:
        name: Shortest paths
        also: [Dijkstra’s algorithm, A*]
        summary: Find the cheapest route, when moves have different costs.
      topological-sort:
        name: Topological sort
        also: [directed acyclic graph, DAG]
        summary: Find an order that obeys every “this comes before that”.
      state-search:
        name: State-space search
        summary: Treat each situation in a puzzle as a place, and search those.
      random-walks:
        name: Random walks
        also: [Markov chain]
        summary: Move at random, and work out where you are likely to be.
  - title: Data structures
    topics:
      stacks-and-queues:
        name: Stacks and queues
        also: [LIFO, FIFO]
        summary: Two ways to keep what is waiting. One gives you the newest, and one the oldest.
        main: dungeons/dive-or-flood
      heaps:
        name: Heaps
        also: [priority queue]
        summary: Keep the smallest item ready, while others come and go.
      trees:
        name: Trees
        also: [binary tree, balance]
        summary: One root, branches and leaves. A search follows one path down.
  - title: Is it right? Is it fast?
    topics:
      big-o:
        name: Big-O and the cost of a program
        also: [time complexity]
        summary: Say how the work grows when the input does.
        main: tiles/neighbours-only
      logarithms:
        name: Logarithms
        also: [log n]
        summary: How many times you can halve a number before you reach one.
      counterexamples:
        name: Counterexamples and debugging
        also: [testing, off-by-one errors]
        summary: Find the small input on which a rule or a program is wrong.
        main: cutting/greedy-rules-that-lose
      invariants:
        name: Invariants
        summary: Show that no single step can break something. Then no number of steps can.
        main: cutting/find-the-fatal-cut
      lower-bounds:
        name: Lower bounds and witnesses
        also: [certificate, exchange argument]
        summary: Prove that nobody can do better than your answer.
      counting:
        name: Counting
        also: [combinatorics, exponential growth]
        summary: How many cases there are, and why trying them all soon stops working.

notCovered:
  - Hash tables, linked lists and self-balancing search trees
  - Quicksort, heapsort and radix sort
  - Minimum spanning trees, union–find and network flow
  - Bellman–Ford and Floyd–Warshall
  - Backtracking
  - Algorithms on text, such as pattern matching and edit distance
  - Solving recurrences, and amortised analysis
  - NP-completeness
