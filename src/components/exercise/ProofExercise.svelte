<script lang="ts" generics="Example">
  import type { Snippet } from 'svelte';
  import type { ProofExercise } from '$lib/exercise/faulty-proof.ts';
  import StepExercise from './StepExercise.svelte';

  interface Props {
    definition: ProofExercise<Example>;
    drawing: Snippet<[Example]>;
  }

  let { definition, drawing }: Props = $props();
</script>

<StepExercise {definition}>
  {#snippet board({ instance, done, wrong, answer })}
    {@render drawing(instance.example)}
    <ol class="proof" aria-label="The proof">
      {#each instance.lines as { text }, index (index)}
        {const number = $derived(index + 1)}
        <li>
          <svelte:element
            this={answer ? 'button' : 'div'}
            type={answer && 'button'}
            role={answer && 'button'}
            class:sound={wrong === number}
            class:found={done.includes(number)}
            onclick={() => answer?.(number)}
          >
            <b>{number}</b>
            <span>{text}</span>
          </svelte:element>
        </li>
      {/each}
    </ol>
  {/snippet}
</StepExercise>

<style>
  .proof {
    display: grid;
    gap: 0.35rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    margin: 0;
  }
  li > * {
    display: flex;
    gap: 0.7rem;
    align-items: baseline;
    width: 100%;
    padding: 0.5rem 0.75rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
    color: var(--ink);
    font: 0.98rem/1.45 var(--font-text);
    text-align: left;
  }
  li > :global(button) {
    cursor: pointer;
  }
  li > :global(button:hover) {
    border-color: var(--accent);
  }
  b {
    color: var(--accent);
    font-family: var(--font-ui);
  }
  .sound {
    border-style: dashed;
    border-color: var(--ink-soft);
  }
  .found {
    border-color: var(--rejected);
  }
  .found span {
    text-decoration: line-through var(--rejected);
  }
</style>
