<script lang="ts">
  import * as v from 'valibot';
  import Button from '$components/controls/Button.svelte';
  import Figure from '$components/figure/Figure.svelte';
  import Remark from '$components/figure/Remark.svelte';
  import { statesAlong } from '$lib/dungeons/elsewhere/puzzle.ts';
  import { FIRST_RIVER, frogPuzzle } from '$lib/dungeons/elsewhere/river.ts';
  import { checked } from '$lib/schema.ts';
  import { count, list } from '$lib/words.ts';
  import River from '../drawing/elsewhere/River.svelte';

  const puzzle = frogPuzzle(FIRST_RIVER);
  let moves = $state('+');
  const states = $derived(statesAlong(puzzle, moves));
  const made = $derived(states.length - 1);
  const frog = $derived(states[made]);
  const jumps = $derived(
    new Map(
      [...puzzle.moves].flatMap((move) => {
        const next = puzzle.after(frog, move);
        return next ? [[next.at, move]] : [];
      }),
    ),
  );
  const isAcross = $derived(puzzle.isGoal(frog));
  const text = $derived.by(() => {
    if (isAcross) return `The frog is across, in ${count(made, 'jump')}.`;
    const lengths = [-1, 0, 1].map((more) => frog.lastJump + more).filter((length) => length > 0);
    const rule = `The next jump can have length ${list(lengths, 'or')}`;
    return jumps.size > 0
      ? `${rule}. Pick a dashed stone.`
      : `${rule}, but no stone is there. Undo, and try another way.`;
  });

  let undo: HTMLElement;

  function jump(stone: number): void {
    moves = moves.slice(0, made) + (jumps.get(stone) ?? '');
    // No stone is left to hold the keyboard's place.
    if (jumps.size === 0) undo.querySelector('button')?.focus({ preventScroll: true });
  }
</script>

<Figure
  id="dungeons-frog"
  title="A frog on the stones"
  caption="Get the frog to the last stone. The number over each jump is its length."
  link={{
    save: () => moves,
    restore: (state) => void (moves = checked(v.string(), state, 'This link')),
  }}
>
  <River
    stones={FIRST_RIVER}
    route={states.map(({ at }) => at)}
    next={[...jumps.keys()]}
    onpick={jump}
  />
  <Remark {text} tone={isAcross ? 'right' : 'plain'} />
  <div class="row choices" bind:this={undo}>
    <Button
      label="Undo"
      icon="undo"
      disabled={made === 0}
      onclick={() => (moves = moves.slice(0, made - 1))}
    />
  </div>
</Figure>
