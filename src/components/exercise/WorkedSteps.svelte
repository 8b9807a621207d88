<script lang="ts" generics="Instance, Move">
  import { workedAnswer } from '$lib/exercise/replay.ts';
  import type { StepExercise } from '$lib/exercise/types.ts';

  interface Props {
    definition: StepExercise<Instance, Move>;
    instance: Instance;
    done: readonly Move[];
  }

  let { definition, instance, done }: Props = $props();
  const moves = $derived([
    ...done,
    ...workedAnswer(definition, instance, done).map(({ move }) => move),
  ]);
</script>

<ol>
  {#each moves as move, step (step)}
    {const before = $derived(moves.slice(0, step))}
    <li>
      <b>{definition.describe(instance, before, move)}</b> ·
      {definition.judge(instance, before, move).message}
    </li>
  {/each}
</ol>
