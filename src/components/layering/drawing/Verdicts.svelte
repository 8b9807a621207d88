<script lang="ts">
  import Icon from '$components/controls/Icon.svelte';
  import { samenessOf } from '$lib/layering/algorithms/sameness.ts';
  import { explainSameness } from '$lib/layering/narrate/sameness.ts';
  import type { Pair } from '$lib/layering/schemas.ts';

  let { pair }: { pair: Pair } = $props();
  const sameness = $derived(samenessOf(pair));
  const JUDGES = [
    ['onTop', 'Layer-on-top'],
    ['swaps', 'Falling'],
    ['picture', 'Same picture'],
  ] as const;
</script>

<div class="stack" role="status">
  <ul>
    {#each JUDGES as [kind, name] (kind)}
      {const yes = $derived(sameness[kind])}
      <li class={{ yes }}>
        {name} <b><Icon name={yes ? 'check' : 'close'} />{yes ? 'yes' : 'no'}</b>
      </li>
    {/each}
  </ul>
  <p>{explainSameness(sameness)}</p>
</div>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.3rem;
    padding: 0;
  }
  li {
    display: grid;
    align-content: space-between;
    padding: 0.35rem 0.2rem;
    border-radius: var(--radius);
    background: var(--rejected-wash);
    font-size: 0.85rem;
    line-height: 1.2;
    text-align: center;
  }
  .yes {
    background: var(--done-wash);
  }
  b {
    display: flex;
    justify-content: center;
    gap: 0.2rem;
    font-size: 1rem;
  }
  p {
    min-height: 2.8em;
    font-size: 0.95rem;
    text-align: center;
  }
</style>
