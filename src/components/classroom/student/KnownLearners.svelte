<script lang="ts">
  import type { Learner } from '$lib/classroom/model.ts';
  import { timeInWords } from '$lib/classroom/rule-words.ts';
  import { filterByName, type NamedLearner } from '$lib/classroom/student/known-names.ts';
  import Button from '../../controls/Button.svelte';
  import { ownZone } from '../own-clock.ts';

  interface Props {
    named: readonly NamedLearner[];
    /** What is in the page's own name field. Without one, a long list gets a field of its own. */
    typed?: string;
    withTitles?: boolean;
    onpick: (learner: Learner) => void;
  }

  let { named, typed, withTitles = false, onpick }: Props = $props();
  const AT_A_GLANCE = 5;
  let sought = $state('');
  let isOpen = $state(false);
  const isLong = $derived(named.length > AT_A_GLANCE);
  const text = $derived((typed ?? sought).trim());
  const found = $derived(isLong && text ? filterByName(named, text) : named);
  const shown = $derived(isLong && !text ? [] : found.slice(0, AT_A_GLANCE));
  const folded = $derived(found.slice(shown.length));
</script>

{#snippet buttons(some: readonly NamedLearner[])}
  <ul>
    {#each some as { learner, name, title, hasNamesake } (learner.id)}
      <li data-name={name}>
        <Button
          label={withTitles ? `Continue as ${name}: ${title}` : `Continue as ${name}`}
          onclick={() => onpick(learner)}
        />
        {#if hasNamesake && learner.startedAt}
          <small>Started {timeInWords(learner.startedAt, ownZone())}</small>
        {/if}
      </li>
    {/each}
  </ul>
{/snippet}

{#if isLong && typed === undefined}
  <label class="field">
    Find your name <input type="search" dir="auto" autocomplete="off" bind:value={sought} />
  </label>
  {#if found.length === 0}<p role="status">Nobody here has that name.</p>{/if}
{/if}
{#if shown.length > 0}{@render buttons(shown)}{/if}
{#if folded.length > 0}
  <details bind:open={isOpen}>
    <summary>
      {text ? `${folded.length} more like that` : `All ${folded.length} who have started here`}
    </summary>
    {#if isOpen}{@render buttons(folded)}{/if}
  </details>
{/if}

<style>
  ul {
    display: grid;
    gap: 0.4rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.1rem 0.7rem;
    overflow-wrap: anywhere;
  }
  summary {
    padding-block: 0.2rem 0.5rem;
    color: var(--ink-soft);
    font-size: 0.95rem;
  }
</style>
