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
            class={{ correct: wrong === number, found: done.includes(number) }}
            onclick={() => answer?.(number)}
          >
            <b>{number}</b>
            <span>
              <span class="text">{text}</span>
              <!-- On a phone the verdict can be a screen further down. -->
              {#if wrong === number}<small>✓ This line is correct. Look at the others.</small>{/if}
              {#if done.includes(number)}<small>You found it: this line is wrong.</small>{/if}
            </span>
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
    break-inside: avoid;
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
  @media (hover: hover) {
    li > :global(button:hover) {
      background: var(--well);
    }
  }
  b {
    color: var(--accent);
    font-family: var(--font-ui);
  }
  small {
    display: block;
    color: var(--ink-soft);
    font: 650 0.88rem/1.5 var(--font-ui);
  }
  .correct {
    border-style: dashed;
    border-color: var(--ink-soft);
  }
  .found {
    border-color: var(--rejected);
  }
  .found small {
    color: var(--rejected);
  }
  .found .text {
    text-decoration: line-through var(--rejected);
  }
  @media (width < 30rem) {
    li > * {
      gap: 0.5rem;
      padding: 0.4rem 0.5rem;
      font-size: 0.92rem;
      line-height: 1.35;
    }
  }
  @media print {
    .proof {
      gap: 0;
    }
    li > * {
      padding: 0.15rem 0;
      border: 0;
      background: none;
      font-size: inherit;
    }
  }
</style>
