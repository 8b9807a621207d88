<script lang="ts">
  import { pickable } from '$components/drawing/pickable.ts';
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { clearOf, pickWitness } from '$lib/cutting/exercises/pick-witness.ts';
  import { nameOf } from '$lib/cutting/segment.ts';
  import Board from '../drawing/Board.svelte';
</script>

<StepExercise definition={pickWitness}>
  {#snippet board({ instance, done, wrong, answer })}
    <Board
      segments={instance}
      starred={done.map((index) => instance[index])}
      lookOf={(_, index) => (index === wrong ? 'missed' : 'plain')}
      height={420}
    >
      {#snippet controls({ y, width, rowHeight })}
        {#each instance as segment, index (index)}
          <rect
            y={y(index - 0.5)}
            {width}
            height={rowHeight}
            fill="transparent"
            {...pickable(
              `Star ${nameOf(segment)}`,
              answer && (() => done.includes(index) || answer(index)),
            )}
          />
        {/each}
      {/snippet}
    </Board>
  {/snippet}
  {#snippet afterwards({ instance, done })}
    <Board
      segments={instance}
      starred={[...done.map((index) => instance[index]), ...clearOf(instance, done).slice(0, 1)]}
      height={420}
    />
  {/snippet}
</StepExercise>
