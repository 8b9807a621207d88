<script lang="ts">
  import Game from '$components/game/Game.svelte';
  import { keptGame } from '$components/game/session.svelte.ts';
  import Player from '$components/player/Player.svelte';
  import { takeFree } from '$lib/layering/algorithms/take-free.ts';
  import { arrowGame, positionAfter } from '$lib/layering/arrow-game.ts';
  import { arrowsAlong, arrowsRound } from '$lib/layering/arrow-graph.ts';
  import { FULL } from '$lib/layering/deck.ts';
  import { FIRST_ARROWS } from '$lib/layering/examples/arrow-graphs.ts';
  import { narrateOrder } from '$lib/layering/narrate/arrows.ts';
  import { record } from '$lib/trace.ts';
  import ArrowRing from '../drawing/arrows/ArrowRing.svelte';
  import OrderDrawing from '../drawing/arrows/OrderDrawing.svelte';
  import type { ChipState } from '../drawing/Chip.svelte';
  import DeckProvider from '../drawing/DeckProvider.svelte';
  import Strip from '../drawing/Strip.svelte';

  const id = 'layering-arrow-game';
  const session = keptGame(id, arrowGame, FIRST_ARROWS);
  const graph = $derived(session.puzzle);
  const { placed, trail, cycle, refused } = $derived(positionAfter(graph, session.moves));
  const broken = $derived(
    graph.arrows.filter(([from, to]) => !trail.length && to === refused && !placed.includes(from)),
  );

  function stateOf(pattern: number): ChipState | undefined {
    if (pattern === refused) return 'blocks';
    return !cycle && pattern === trail.at(-1) ? 'current' : undefined;
  }

  function pick(pattern: number): void {
    // The second half of a double click must not lose the game.
    if (pattern !== session.moves.at(-1)) session.play(pattern);
  }
</script>

<DeckProvider deck={FULL}>
  <Game
    {id}
    title="Rebuild the quilt"
    caption="Pick the patterns, bottom first. A pattern must go down before every pattern that it points at."
    {session}
  >
    {#snippet board()}
      <ArrowRing
        {graph}
        {placed}
        {stateOf}
        lit={arrowsAlong(trail)}
        blamed={cycle ? arrowsRound(cycle) : broken}
        quilt
        onpick={pick}
      />
      <Strip label="Your picks" sequence={placed} places={graph.patterns.length} />
    {/snippet}
    {#snippet showMe(cursor)}
      <Player
        steps={record(takeFree(graph)).steps}
        narrate={(step) => narrateOrder(graph, step)}
        bind:index={cursor.step}
        autoplay={!cursor.hasMoved}
      >
        {#snippet drawing(step)}<OrderDrawing {graph} {step} />{/snippet}
      </Player>
    {/snippet}
  </Game>
</DeckProvider>
