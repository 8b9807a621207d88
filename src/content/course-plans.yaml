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
eight:
  title: Eight weeks
  description: A first course in algorithms, in the order of a usual syllabus.
  introduction: This takes about three hours of class each week, and reaches every topic on the topics page. It moves between the games, so keep the weeks in this order. From week 3, start with ten minutes of Review. The few lessons that it leaves out are for students who want more.
  weeks:
    - title: Greedy rules, and proof
      lessons:
        - cutting
        - cutting/sort-then-sweep
        - cutting/why-nobody-does-better
        - cutting/greedy-rules-that-lose
      inClass: Have pairs play the game and write their rule as one sentence. Keep the sentences. After the proof, let the class try to break each of them.
      homework:
        - cutting-place-cuts
        - cutting-write-sweep
        - cutting-pick-witness
        - cutting-check-proof
        - cutting-fool-busiest
    - title: Trees and recursion
      lessons:
        - tiles
        - tiles/split-and-split-again
        - tiles/a-function-that-calls-itself
      inClass: Act out the calls with a sheet of paper. A student who is asked for several tiles tears the sheet, hands each piece to someone else, and stands until both have answered. Those who are standing are the call stack.
      homework:
        - tiles-read-the-tree
        - tiles-follow-the-calls
        - tiles-will-it-stop
        - tiles-write-the-swipe
        - tiles-slow-search
    - title: Searching, sorting and big-O
      lessons:
        - cutting/find-the-fatal-cut
        - tiles/fewest-swaps
        - tiles/neighbours-only
      inClass: Be the opponent who never picks a number, and let the class try to win in nine questions. Later, sort 8 and then 16 cards in both ways, and ask for the number of comparisons that 32 would take.
      homework:
        - cutting-write-the-search
        - cutting-count-questions
        - tiles-predict-swaps
        - tiles-count-by-halves
        - tiles-name-the-growth
        - tiles-count-quickly
    - title: Searching a graph
      lessons:
        - dungeons
        - dungeons/send-in-a-wanderer
        - dungeons/search-instead
        - dungeons/dive-or-flood
      inClass: Act out the flood fill, with students as rooms and a real queue. Then take the newest student instead of the oldest, and ask what is still true of the route.
      homework:
        - dungeons-walk-outcome
        - dungeons-be-the-flood
        - dungeons-be-the-dive
        - dungeons-fool-the-dive
        - dungeons-write-the-route
    - title: Heaps and shortest paths
      lessons:
        - cutting/the-fewest-rows
        - dungeons/the-cheapest-way
        - cutting/elsewhere
      inClass: Build a heap from numbered cards on the board, as a tree and as a row at once. In the second class, ask where Dijkstra’s algorithm could use it. Set the closing problems without saying which idea they need.
      homework:
        - cutting-sift-it
        - cutting-write-the-sift
        - dungeons-settle-the-rooms
        - dungeons-place-the-slide
        - dungeons-write-the-costs
        - cutting-most-talks
    - title: What must you remember?
      lessons:
        - cutting/ribbons-with-prizes
        - dungeons/one-way-doors
        - tiles/elsewhere
      inClass: Bring back the rules of week 1, and let the prizes break them all. Both main lessons then ask one question. What is the least that a program must know about the past, so that it never does the same work twice?
      homework:
        - cutting-fool-all-three
        - cutting-fill-the-table
        - cutting-write-the-table
        - dungeons-list-the-states
        - dungeons-search-the-states
        - tiles-share-the-chocolate
    - title: Putting things in order
      lessons:
        - layering
        - layering/from-sequence-to-layers
        - layering/when-the-rule-says-no
        - layering/what-comes-first
      inClass: Let the class trust the first judge, and then offer a prize for a right answer that it rejects. For the arrows, have each pair write the steps of a recipe on cards, and add one rule that makes another pair’s recipe impossible.
      homework:
        - layering-fool-the-rule
        - layering-drop-patterns
        - layering-obey-the-arrows
        - layering-what-is-stuck
        - layering-write-the-order
    - title: Which idea does it need?
      lessons:
        - layering/one-stack-one-form
        - layering/how-many-ways
        - layering/elsewhere
        - dungeons/elsewhere
      inClass: Give each group one closing problem. Before they solve it, they must say which week it belongs to, and why. End with the page “Four ideas”, and let each student ask one question of their own in a notebook.
      homework:
        - layering-check-the-proof
        - layering-count-orders
        - layering-bead-shop
        - dungeons-measure-the-water
        - dungeons-cross-the-river
