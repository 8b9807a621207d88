<script lang="ts">
  import type { Part } from '$lib/tiles/algorithms/share-out.ts';
  import { followTheCalls, nameOf, workingFor } from '$lib/tiles/exercises/follow-the-calls.ts';
  import { describeCalls } from '$lib/tiles/narrate/calls.ts';
  import Stage from '$components/drawing/Stage.svelte';
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import CallTree, { type CallState } from '../drawing/calls/CallTree.svelte';

  const WIDEST = 440;

  /** Shows the working of the question that has just been answered. */
  function stateOf(part: Part, working: readonly Part[] | undefined, answered: number): CallState {
    if (part === working?.at(-1)) return 'current';
    if (answered === 1 || !working?.includes(part)) return 'plain';
    return answered === 2 ? 'waiting' : 'done';
  }
</script>

<StepExercise definition={followTheCalls}>
  {#snippet board({ instance, done, onPaper })}
    {const answered = $derived(onPaper ? 0 : done.length)}
    {const working = $derived(answered > 1 ? workingFor(instance)[answered - 1] : undefined)}
    <Stage label={describeCalls(instance.parts, (part) => nameOf(instance, part))} height={210}>
      {#snippet children({ width, height })}
        <CallTree
          parts={instance.parts}
          box={{ x: Math.max(0, width - WIDEST) / 2, y: 0, width: Math.min(WIDEST, width), height }}
          textOf={(part) => nameOf(instance, part)}
          stateOf={(part) => stateOf(part, working, answered)}
        />
      {/snippet}
    </Stage>
  {/snippet}
</StepExercise>
