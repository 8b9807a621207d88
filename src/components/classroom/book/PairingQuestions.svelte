<script lang="ts">
  import { OWN_ROW } from '$lib/classroom/book/identify.ts';
  import type { Doubt } from '$lib/classroom/book/pair.ts';
  import type { Arrival } from '$lib/classroom/book/sheet.ts';
  import { count, quote } from '$lib/words.ts';
  import Button from '../../controls/Button.svelte';
  import RowChooser from './RowChooser.svelte';

  interface Props {
    doubts: readonly Doubt[];
    labels: ReadonlyMap<string, string>;
    hasList: boolean;
    onpair: (arrivals: readonly Arrival[], rowId: string) => void;
  }

  let { doubts, labels, hasList, onpair }: Props = $props();
  const ASKED_AT_A_TIME = 3;
  const others = $derived.by(() => {
    const doubted = new Set(doubts.map(({ row }) => row.id));
    return new Map([...labels].filter(([id]) => !doubted.has(id)));
  });

  // After an answer the next question moves up, under the second half of a double click.
  const answering = (arrivals: readonly Arrival[], rowId: string) => (event: MouseEvent) =>
    event.detail < 2 && onpair(arrivals, rowId);
</script>

<section class="card stack no-print" aria-label="Whose work is this?">
  <h3>Whose work is this?</h3>
  {#each doubts.slice(0, ASKED_AT_A_TIME) as { row, candidates } (`${row.id} ${row.arrivals[0].key}`)}
    {const { source, date } = $derived(row.arrivals[row.arrivals.length - 1])}
    <div class="stack question" role="group" aria-label={row.name} data-name={row.name}>
      <p>
        <b dir="auto">
          {hasList
            ? `Handed in as ${quote(row.name, 100)}`
            : `Two hand-ins have the name ${quote(row.name, 100)}. Are they from one student?`}
        </b>
        <small>{[source, date.slice(0, 16)].filter(Boolean).join(', ')}</small>
      </p>
      <div class="row">
        {#each candidates as id (id)}
          <Button
            label={hasList ? (labels.get(id) ?? '') : 'One student'}
            onclick={answering(row.arrivals, id)}
          />
        {/each}
        {#if hasList}
          <RowChooser
            labels={others}
            rowId={row.id}
            label={candidates.length > 0 ? 'Another student…' : 'Choose a student…'}
            onchoose={(id) => onpair(row.arrivals, id)}
          />
        {/if}
        <Button
          label={hasList ? 'Not on my list' : 'Two students'}
          look={hasList ? 'quiet' : undefined}
          onclick={answering(row.arrivals, OWN_ROW)}
        />
      </div>
    </div>
  {/each}
  <small>
    {doubts.length > ASKED_AT_A_TIME
      ? `${count(doubts.length - ASKED_AT_A_TIME, 'more question')} after these.`
      : ''}
    Your answer is remembered. To change it, pick the student’s name in the table.
  </small>
</section>

<style>
  section {
    border-left: 4px solid var(--current);
  }
  .question {
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
  }
  p small {
    display: block;
    overflow-wrap: anywhere;
  }
</style>
