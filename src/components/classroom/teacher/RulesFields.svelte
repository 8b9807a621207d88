<script lang="ts">
  import { MAX_POINTS } from '$lib/classroom/model.ts';
  import { countPoints } from '$lib/classroom/rule-words.ts';
  import type { RulesForm, Terms } from '$lib/classroom/setting/rules-form.ts';
  import Choice from '../../controls/Choice.svelte';
  import { KIND_NAMES } from '../../exercise/kinds.ts';
  import type { AssignedItem } from '../assigned.ts';

  interface Props {
    form: RulesForm;
    terms: Terms;
    items: readonly AssignedItem[];
  }

  let { form = $bindable(), terms, items }: Props = $props();
  let fold: HTMLDetailsElement;
  const outOf = $derived(items.reduce((sum, { id }) => sum + (form.points[id] ?? 1), 0));
  const inBrief = $derived(
    [
      terms.points ? countPoints(outOf) : 'equal points',
      terms.firstAttempt ? 'first attempt' : 'best attempt',
      terms.noSeenAnswers && 'no seen answers',
      terms.noArranged && 'no arranged code',
      terms.late && 'a late rule',
    ].filter(Boolean),
  );
</script>

<!-- A browser cannot point at a wrong field while it is folded away. -->
<details bind:this={fold} oninvalidcapture={() => (fold.open = true)}>
  <summary><b>Points and rules</b> <small>{inBrief.join(' · ')}</small></summary>
  <div class="card stack">
    <Choice
      label="Which attempt counts"
      bind:value={form.firstAttempt}
      options={[
        [false, 'The best'],
        [true, 'The first'],
      ]}
    />
    <label class="tick">
      <input type="checkbox" bind:checked={form.seenAnswersCount} />
      Students can still earn points after “Show the answer”
    </label>
    {#if items.some(({ kind }) => kind === 'code')}
      <label class="tick">
        <input type="checkbox" bind:checked={form.arrangedCounts} />
        A program arranged from given lines earns points
      </label>
    {/if}
    {#if form.firstAttempt || !form.seenAnswersCount}
      <small>
        Students cannot reset these exercises. But one who starts again in another browser, or
        clears this one, gets new questions, and you will know only if both are handed in.
      </small>
    {/if}
    {#if form.due}
      <div class="row end">
        <label class="field">
          Late work
          <select bind:value={form.late}>
            <option value="noted">is marked “Late”, and loses nothing</option>
            <option value="once">loses part of its score</option>
            <option value="daily">loses part of its score each day</option>
            <option value="nothing">earns nothing</option>
          </select>
        </label>
        {#if form.late === 'once' || form.late === 'daily'}
          <label class="field">
            Per cent lost <input
              type="number"
              required
              min="1"
              max="100"
              bind:value={form.percent}
            />
          </label>
        {/if}
      </div>
    {:else}
      <small>Set a due date to choose what happens to late work.</small>
    {/if}
    {#if items.length > 0}
      <div role="group" aria-label="Points">
        <p class="points"><b>Points</b> <b>{countPoints(outOf)} in all</b></p>
        {#each items as { id, title, kind } (id)}
          <label class="points">
            <span dir="auto">{title} <small>{KIND_NAMES[kind]}</small></span>
            <input
              type="number"
              min="0"
              max={MAX_POINTS}
              step="0.25"
              placeholder="1"
              aria-label="Points for {title}"
              bind:value={form.points[id]}
            />
          </label>
        {/each}
      </div>
    {/if}
  </div>
</details>

<style>
  summary {
    padding-block: 0.4rem;
  }
  .card {
    font-size: 0.95rem;
  }
  .tick,
  .points {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 2.2rem;
    margin: 0;
  }
  .points {
    justify-content: space-between;
    padding-block: 0.2rem;
    border-top: 1px solid var(--line);
  }
  [type='number'] {
    flex: none;
    width: 5rem;
  }
</style>
