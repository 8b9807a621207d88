<script lang="ts">
  import { groupBy } from '$lib/classroom/book/class-record.ts';
  import type { ClassRow } from '$lib/classroom/book/marked-class.ts';
  import { authorOf, type Arrival } from '$lib/classroom/book/sheet.ts';
  import { quote } from '$lib/words.ts';
  import ConfirmButton from './ConfirmButton.svelte';
  import RowChooser from './RowChooser.svelte';

  interface Props {
    row: ClassRow;
    labels: ReadonlyMap<string, string>;
    onpair: (arrivals: readonly Arrival[], rowId: string) => void;
    onremove: (arrivals: readonly Arrival[]) => void;
  }

  let { row, labels, onpair, onremove }: Props = $props();
  const authors = $derived([...groupBy(row.arrivals, authorOf)]);
</script>

{#each authors as [author, arrivals] (author)}
  <div class="stack">
    <b dir="auto" data-name={arrivals[0].name}>{`Handed in as ${quote(arrivals[0].name, 100)}`}</b>
    {#each arrivals as { key, source, date, damage } (key)}
      <small>{`${source}: ${damage ?? date.slice(0, 16)}`}</small>
    {/each}
    <div class="row">
      <RowChooser
        {labels}
        rowId={row.id}
        label="It is from someone else…"
        ownRow={row.listed || authors.length > 1 ? 'Nobody in this table' : undefined}
        onchoose={(id) => onpair(arrivals, id)}
      />
      <ConfirmButton
        label="Remove"
        question="Remove this work from the class?"
        onconfirm={() => onremove(arrivals)}
      />
    </div>
  </div>
{/each}

<style>
  small {
    overflow-wrap: anywhere;
  }
</style>
