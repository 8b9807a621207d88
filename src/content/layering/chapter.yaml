title: Layering
order: 1
question: Are these two stacks the same?
summary: Stack see-through patterns, catch the judge being unfair, and fix it.
accent: { light: '#86307a', dark: '#eba3df' }
aliases:
  toposort: topological sort
  Kahn: topological sort
  in-degree: topological sort
  dependencies: topological sort
  DAG: directed acyclic graph
  normal form: canonical form
  collide: overlap
  collision: overlap
  tower: layer
  equal up to swaps: harmless swap
terms:
  algorithm: A method so exact that a computer can follow it, step by step, without having to think.
  sequence: A list in which the order matters. Here, the patterns in the order that they were put down.
  harmless swap: A swap of two neighbouring patterns that do not overlap. It cannot change the picture.
  layer: A group of patterns of which no two overlap, so that their order does not matter.
  counterexample: One input on which a rule gives the wrong answer. One is enough to show that the rule is wrong.
  canonical form: One standard way to write a thing, chosen so that the same things get the same form, and different things get different forms.
  graph: A set of things, with lines or arrows that join some pairs of them.
  topological sort: Finding an order that obeys a set of “must come before” arrows. One way is to keep taking a thing that no remaining arrow points at.
  directed cycle: A path that follows arrows and comes back to where it began. If the arrows mean “must come before”, it proves that no order exists.
  directed acyclic graph: Things joined by arrows that make no cycle, so that they can be put in order. It is called a DAG for short.
  topological order: A way to list the things in a graph so that every arrow points from an earlier one to a later one.
