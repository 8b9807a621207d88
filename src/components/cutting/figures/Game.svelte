<script lang="ts">
  import Button from '$components/controls/Button.svelte';
  import InputEditor from '$components/figure/InputEditor.svelte';
  import Game from '$components/game/Game.svelte';
  import { keptGame } from '$components/game/session.svelte.ts';
  import { findFatalCut } from '$lib/cutting/algorithms/fatal-cut.ts';
  import { cutsNeeded } from '$lib/cutting/algorithms/fewest-cuts.ts';
  import { cuttingGame } from '$lib/cutting/game.ts';
  import { FIRST_LEVEL } from '$lib/cutting/examples/levels.ts';
  import { firstToEnd, uncut, type Segment } from '$lib/cutting/segment.ts';
  import { sameJson } from '$lib/same-json.ts';
  import type { CutMark, RibbonLook } from '../drawing/marks.ts';
  import CutPicker from '../game/CutPicker.svelte';
  import { levelForm } from '../input/level-input.ts';
  import SweepPlayer from '../players/SweepPlayer.svelte';
  import Victory from '../game/Victory.svelte';

  const id = 'cutting-game';
  const session = keptGame(id, cuttingGame, FIRST_LEVEL);
  let editing = $state(false);

  const { puzzle, moves, hinting } = $derived(session);
  const { outcome } = $derived(session.status);
  const left = $derived(uncut(puzzle, moves));
  const fatal = $derived(outcome === 'lost' || hinting ? findFatalCut(puzzle, moves) : undefined);
  const cuts: CutMark[] = $derived(
    moves.map((at, index) => ({ id: index, at, look: index === fatal?.index ? 'fatal' : 'made' })),
  );

  function lookOf(segment: Segment): RibbonLook {
    if (!left.includes(segment)) return 'plain';
    if (outcome === 'lost') return 'missed';
    return hinting && !fatal && segment === firstToEnd(left) ? 'current' : 'plain';
  }
</script>

<Game
  {id}
  title="Melt every segment"
  caption="Aim the hot wire, then cut. Dots show what it would melt. The arrow keys and Enter work too."
  {session}
>
  {#snippet board()}
    <CutPicker
      segments={puzzle}
      {cuts}
      {lookOf}
      melts
      height={350}
      starred={fatal && fatal.index < cutsNeeded(puzzle) - 1 ? fatal.stranded : []}
      allowed={cutsNeeded(puzzle)}
      oncut={outcome === 'playing' ? (at) => session.play(at) : undefined}
    >
      {#snippet under(layout)}{#if outcome === 'won'}<Victory {layout} />{/if}{/snippet}
    </CutPicker>
  {/snippet}
  {#snippet showMe(cursor)}<SweepPlayer level={puzzle} {cursor} />{/snippet}
  {#snippet settings()}
    <Button
      label="Your own input"
      icon="edit"
      iconOnly
      aria-expanded={editing}
      onclick={() => (editing = !editing)}
    />
    <InputEditor
      open={editing}
      form={levelForm}
      input={puzzle}
      onapply={(level) => sameJson(level, puzzle) || session.load(level)}
    />
  {/snippet}
</Game>

<style>
  /* Leaves room on the level picker's row for one more button. */
  @media (width < 40rem) {
    :global(#cutting-game .game-levels) {
      width: calc(100% - 3rem);
    }
  }
</style>
