<script lang="ts">
  import type { Offer } from '$lib/classroom/questions/define.ts';
  import { count } from '$lib/words.ts';
  import Message from '../../controls/Message.svelte';
  import { KIND_NAMES } from '../../exercise/kinds.ts';

  interface Props {
    offers: readonly Offer[];
    /** The exercise to ask, or whose picture a written question shows. Empty for no picture. */
    exercise: string;
    isWritten: boolean;
  }

  let { offers, exercise = $bindable(), isWritten = $bindable() }: Props = $props();
  const name = $props.id();
  const fitting = $derived(offers.filter(({ on }) => on));
  const refused = $derived(offers.filter(({ problem }) => problem));
  const reasons = $derived([...new Set(refused.map(({ problem }) => problem))]);
</script>

{#if fitting.length === 0}
  <Message
    tone="wrong"
    text="This input makes no question that marks itself. {reasons.length === 1 ? reasons[0] : ''}"
  />
  <p>Change it in the figure and set it again, or ask for a written answer with no picture.</p>
{:else}
  <div class="options" role="radiogroup" aria-label="What to ask">
    {#each fitting as { exercise: { id, title, kind }, steps = 0 } (id)}
      <label>
        <input
          type="radio"
          {name}
          checked={!isWritten && exercise === id}
          onchange={() => ([exercise, isWritten] = [id, false])}
        />
        <span>{title} <small>{KIND_NAMES[kind]} · {count(steps, 'step')}</small></span>
      </label>
    {/each}
    <label>
      <input type="radio" {name} checked={isWritten} onchange={() => (isWritten = true)} />
      <span>A written answer <small>You mark it by hand</small></span>
    </label>
  </div>
  {#if isWritten}
    <label class="inline-field">
      Picture
      <select bind:value={exercise}>
        {#each fitting as { exercise: { id, title } } (id)}
          <option value={id}>As in “{title}”</option>
        {/each}
        <option value="">None</option>
      </select>
    </label>
  {/if}
{/if}
{#if refused.length > 0 && (fitting.length > 0 || reasons.length > 1)}
  <details open={fitting.length === 0}>
    <summary>This input does not suit {count(refused.length, 'question')}</summary>
    <ul>
      {#each refused as { exercise: { id, title }, problem } (id)}
        <li><b>{title}</b> · {problem}</li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  .options {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
    gap: 0.4rem;
  }
  .options label {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    padding: 0.4rem 0.75rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
    font-weight: 600;
    line-height: 1.3;
    cursor: pointer;
  }
  .options small {
    display: block;
    font-weight: 400;
  }
  details {
    color: var(--ink-soft);
    font-size: 0.92rem;
  }
  ul {
    margin: 0.3rem 0 0;
    padding-left: 1.1rem;
  }
</style>
