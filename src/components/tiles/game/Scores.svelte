<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** What the player has, and then the target. */
    scores: readonly (readonly [name: string, score: number])[];
    children?: Snippet;
  }

  let { scores, children }: Props = $props();
</script>

<div class="scores">
  <dl>
    {#each scores as [name, score] (name)}
      <div>
        <dt>{name}</dt>
        <dd>{score}</dd>
      </div>
    {/each}
  </dl>
  {@render children?.()}
</div>

<style>
  .scores {
    display: flex;
    align-items: center;
    justify-content: space-between;
    max-width: 520px;
    margin: 0 auto 0.5rem;
  }
  dl {
    display: flex;
    gap: 1.1rem;
    margin: 0;
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
  }
  dt {
    color: var(--ink-soft);
    font-size: 0.8rem;
    line-height: 1.1;
  }
  dd {
    margin: 0;
    font: 620 1.5rem/1 var(--font-display);
  }
  dl div:last-child dd {
    color: var(--accent);
  }
</style>
