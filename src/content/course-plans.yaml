# Plans across the chapters, at /teach/weeks/<name>/. A test holds each lesson after those that it needs.
four:
  title: Four weeks
  description: One chapter a week, and only its core.
  introduction: This suits a unit inside a wider course, with about two hours of class each week. It leaves out every lesson that goes further. The chapters stand alone, so the weeks can go in any order. Start each week after the first with ten minutes of Review.
  weeks:
    - title: Greedy rules
      lessons:
        - cutting
        - cutting/sort-then-sweep
        - cutting/why-nobody-does-better
        - cutting/greedy-rules-that-lose
        - cutting/elsewhere
      inClass: Have pairs play the game and write their rule as one sentence. Keep the sentences. After the proof, let the class try to break each of them.
      homework:
        - cutting-place-cuts
        - cutting-write-sweep
        - cutting-check-proof
        - cutting-fool-busiest
        - cutting-most-talks
    - title: Searching a graph
      lessons:
        - dungeons
        - dungeons/send-in-a-wanderer
        - dungeons/search-instead
        - dungeons/one-way-doors
        - dungeons/elsewhere
      inClass: Ask how a program could be sure that a dungeon cannot be won. Act out the flood fill, with students as rooms and a real queue. Leave the one-way doors for the second class.
      homework:
        - dungeons-walk-outcome
        - dungeons-be-the-flood
        - dungeons-write-the-flood
        - dungeons-fool-the-flood
        - dungeons-measure-the-water
    - title: Trees and shuffles
      lessons:
        - tiles
        - tiles/split-and-split-again
        - tiles/fewest-swaps
        - tiles/elsewhere
      inClass: Give every pair the same shuffled row of cards, and collect their numbers of swaps. Then ask how anyone could know that the best score cannot be beaten.
      homework:
        - tiles-read-the-tree
        - tiles-predict-swaps
        - tiles-check-the-proof
        - tiles-write-the-solver
        - tiles-share-the-chocolate
    - title: When are two things the same?
      lessons:
        - layering
        - layering/from-sequence-to-layers
        - layering/when-the-rule-says-no
        - layering/one-stack-one-form
        - layering/elsewhere
      inClass: Let the class trust the first judge, and then offer a prize for a right answer that it rejects. End the unit with the page “Four ideas”.
      homework:
        - layering-fool-the-rule
        - layering-drop-patterns
        - layering-which-half
        - layering-magic-school
        - layering-bead-shop
