<script lang="ts">
  import { assignmentCode } from '$lib/classroom/assignment-name.ts';
  import type { Assignment } from '$lib/classroom/model.ts';
  import { describeDue, describeRules } from '$lib/classroom/rule-words.ts';
  import { ownZone } from './own-clock.ts';

  interface Props {
    /** A draft has no id yet. */
    assignment: Omit<Assignment, 'id'> & { id?: string };
    hasCode: boolean;
  }

  let { assignment, hasCode }: Props = $props();
  const { id, title, note } = $derived(assignment);
  const due = $derived(describeDue(assignment, ownZone()));
  const rules = $derived(describeRules(assignment, hasCode));
  const special = $derived(rules.filter(({ isUsual }) => !isUsual));
</script>

{#snippet listed(sentences: typeof rules)}
  <ul>
    {#each sentences as { text } (text)}<li>{text}</li>{/each}
  </ul>
{/snippet}

<header>
  <h2 dir="auto">{title}</h2>
  {#if id}<small>code {assignmentCode({ id })}</small>{/if}
</header>
{#if due}<p>
    <b>{due.text}</b>
    {#if due.asSet}<small>{due.asSet}</small>{/if}
  </p>{/if}
{#if note}<p dir="auto" style:white-space="pre-wrap">{note}</p>{/if}
<section class={{ card: special.length > 0 }} aria-label="Rules">
  {#if special.length > 0}{@render listed(special)}{/if}
  <details>
    <summary>{special.length > 0 ? 'The other rules' : 'How it is scored'}</summary>
    {@render listed(rules.filter(({ isUsual }) => isUsual))}
  </details>
</section>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.8rem;
  }
  h2 {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  p small {
    display: block;
  }
  section {
    font-size: 0.95rem;
  }
  ul {
    margin: 0 0 0.3rem;
    padding-left: 1.1rem;
  }
  summary {
    padding-block: 0.2rem;
    color: var(--ink-soft);
  }
</style>
