<script lang="ts">
  import { onMount, tick } from 'svelte';
  import * as v from 'valibot';
  import Button from '$components/controls/Button.svelte';
  import Message from '$components/controls/Message.svelte';
  import Stepper from '$components/player/Stepper.svelte';
  import { FIRST_LEVEL } from '$lib/cutting/examples/levels.ts';
  import { levelSchema, MAX_DRAWN, positionSchema, type Level } from '$lib/cutting/level.ts';
  import { few } from '$lib/cutting/narrate/phrases.ts';
  import { narrateSlide } from '$lib/cutting/narrate/slide.ts';
  import { looseCuts } from '$lib/cutting/algorithms/other-answers.ts';
  import { uncut } from '$lib/cutting/segment.ts';
  import { slideListing } from '$lib/cutting/programs/listings/slide.ts';
  import { slideCuts } from '$lib/cutting/algorithms/slide.ts';
  import { listOf } from '$lib/schema.ts';
  import { record } from '$lib/trace.ts';
  import { count } from '$lib/words.ts';
  import Board from '../drawing/Board.svelte';
  import { marksOf } from '../drawing/marks.ts';
  import CutPicker from '../game/CutPicker.svelte';
  import { exampleLevel, formWithLevel, lastGame } from '../input/level-input.ts';
  import { followCuts } from '../drawing/follow/followers.ts';

  interface Answer {
    level: Level;
    cuts: readonly number[];
  }

  const answered = (level: Level): Answer => ({ level, cuts: looseCuts(level) });
  let input = $state.raw(answered(FIRST_LEVEL));
  const { level } = $derived(input);
  /** The reader's own cuts, until they hit every segment. */
  let draft: Answer | undefined = $state.raw();
  const placed = $derived(draft?.level === level ? draft.cuts : undefined);

  onMount(() => {
    const game = lastGame();
    if (!game) return;
    const isWon = uncut(game.puzzle, game.moves).length === 0;
    input = isWon ? { level: game.puzzle, cuts: game.moves } : answered(game.puzzle);
  });

  async function place(cuts: readonly number[]): Promise<void> {
    draft = { level, cuts };
    if (uncut(level, cuts).length > 0) return;
    [input, draft] = [draft, undefined];
    await tick();
    // The picker has gone from below the proof, which on a phone is a screen further up.
    const player = document.querySelector<HTMLElement>('#cutting-slide .player');
    player?.focus({ preventScroll: true });
    player?.scrollIntoView({ block: 'start' });
  }
</script>

<Stepper
  id="cutting-slide"
  title="Slide it onto ours"
  caption="Dashed cuts are still loose, and solid ones have settled. At every step, every segment keeps at least one dot."
  bind:input
  schema={v.object({ level: levelSchema, cuts: listOf(positionSchema, MAX_DRAWN + 1) })}
  trace={({ level, cuts }) => record(slideCuts(level, cuts)).steps}
  listing={slideListing(level, input.cuts)}
  follow={followCuts({ level })}
  narrate={(step) => narrateSlide(step, input.cuts.length)}
  variables={({ settled, loose }) => ({
    settled: few(settled.map(({ at }) => at)) || 'none',
    loose: few(loose.map(({ at }) => at)) || 'none',
  })}
  example={(seed) => answered(exampleLevel(seed))}
  form={formWithLevel(answered)}
>
  {#snippet drawing({ settled, loose, first })}
    <Board
      segments={level}
      cuts={[
        ...settled.map((cut) => ({ ...cut, look: 'made' as const })),
        ...loose.map((cut) => ({ ...cut, look: 'trial' as const })),
      ].sort((a, b) => a.id - b.id)}
      lookOf={(segment) => (segment === first ? 'current' : 'plain')}
    />
  {/snippet}
  {#snippet settings()}
    <Button
      label="Place your own cuts"
      icon="plus"
      aria-expanded={placed !== undefined}
      onclick={() => (draft = placed ? undefined : { level, cuts: [] })}
    />
    {#if placed}
      <div class="stack" style:width="100%">
        <CutPicker
          segments={level}
          cuts={marksOf(placed)}
          melts
          oncut={(at) => place([...placed, at])}
        />
        <Message
          text="{count(
            uncut(level, placed).length,
            'segment',
          )} to go. Use as many cuts as you like."
        />
      </div>
    {/if}
  {/snippet}
</Stepper>
