<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { searchTheStates, type StateHunt } from '$lib/dungeons/exercises/search-the-states.ts';
  import KeyCopies from '../drawing/KeyCopies.svelte';
  import type { Look } from '../drawing/plan/scene.ts';

  function lookOf({ states }: StateHunt, done: readonly number[], state: number): Look | undefined {
    const marked = [states[0][0], ...done];
    if (!marked.includes(state)) return undefined;
    return {
      tone: state === marked.at(-1) ? 'current' : 'done',
      badge: new Map(states).get(state),
    };
  }
</script>

<StepExercise definition={searchTheStates}>
  {#snippet board({ instance, done, wrong, answer })}
    <KeyCopies
      plan={instance.plan}
      look={(state) =>
        lookOf(instance, done, state) ?? (state === wrong ? { tone: 'rejected' } : undefined)}
      onpick={answer}
    />
  {/snippet}
</StepExercise>
