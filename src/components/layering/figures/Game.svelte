<script lang="ts">
  import Game from '$components/game/Game.svelte';
  import { keptGame } from '$components/game/session.svelte.ts';
  import { advise } from '$lib/layering/algorithms/advice.ts';
  import { FIRST_PUZZLE, rules } from '$lib/layering/game.ts';
  import { difference } from '$lib/layering/picture.ts';
  import PatternPicker from '../input/PatternPicker.svelte';
  import Board from '../game/Board.svelte';
  import DeckProvider from '../drawing/DeckProvider.svelte';
  import PeelPlayer from '../players/PeelPlayer.svelte';
  import Strip from '../drawing/Strip.svelte';

  const id = 'layering-game';
  const session = keptGame(id, rules, FIRST_PUZZLE);

  const { deck, target } = $derived(session.puzzle);
  const { outcome } = $derived(session.status);
  const isAmiss = $derived(outcome !== 'won' && session.moves.length >= target.length);
  const hinted = $derived.by(() => {
    if (!session.hinting) return undefined;
    const { keep, next } = advise(session.puzzle, session.moves);
    return keep === session.moves.length ? next : undefined;
  });
</script>

<DeckProvider {deck}>
  <Game
    {id}
    title="Match the picture"
    caption="Each pattern is a piece of cloth on a see-through sheet. What you pick later covers what you picked earlier."
    {session}
  >
    {#snippet board()}
      <div class="stack">
        {#key target}<Board
            {target}
            stack={session.moves}
            won={outcome === 'won'}
            marked={isAmiss ? difference(deck, target, session.moves) : undefined}
          />
        {/key}<Strip label="Your picks" sequence={session.moves} places={target.length} />
        <PatternPicker
          label="Patterns"
          {hinted}
          onpick={outcome === 'playing' ? (pattern) => session.play(pattern) : undefined}
        />
      </div>
    {/snippet}
    {#snippet showMe(cursor)}
      <div class="show-me">
        <PeelPlayer puzzle={session.puzzle} {cursor} />
      </div>
    {/snippet}
  </Game>
</DeckProvider>

<style>
  /* The player's height, held while it loads. */
  .show-me {
    min-height: 41.1rem;
  }
  @container panel (width >= 30rem) {
    .show-me {
      min-height: 42.9rem;
    }
  }
  @container panel (width >= 46rem) {
    .show-me {
      min-height: 29.2rem;
    }
  }
</style>
