<script lang="ts">
  import Code from '$components/code/Code.svelte';
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { countSteps } from '$lib/cutting/exercises/count-steps.ts';
</script>

<StepExercise definition={countSteps}>
  {#snippet board({ instance, done, answer })}
    <div class="programs">
      {#each instance as { name, lines }, index (name)}
        <div class={{ asked: answer && index === done.length >> 1 }}>
          <b>Program {name}</b>
          <Code source={lines.join('\n')} language="pseudocode" />
        </div>
      {/each}
    </div>
  {/snippet}
</StepExercise>

<style>
  .programs {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
    gap: 0.6rem;
  }
  .programs > div {
    padding: 0.5rem 0.4rem;
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: var(--well);
  }
  .programs > .asked {
    border-color: var(--current);
  }
  b {
    padding-left: 0.55rem;
  }
</style>
