<script lang="ts">
  import { download } from '$components/browser/files.ts';
  import Button from '$components/controls/Button.svelte';
  import { isNumberColumn, scalarText } from '$lib/notebook/output-text.ts';
  import type { TableOutput } from '$lib/notebook/outputs.ts';
  import { sortRows } from '$lib/notebook/sort-rows.ts';
  import { count, formatNumber } from '$lib/words.ts';
  import { writeCsv } from '$lib/write-csv.ts';

  let { output }: { output: TableOutput } = $props();

  const [ROWS_A_PAGE, CELLS_A_PAGE] = [50, 1000];
  const isLive = !import.meta.env.SSR;
  const { columns, leftOut = 0 } = $derived(output);
  const isNumbers = $derived(columns.map((_, column) => isNumberColumn(output, column)));
  const pageSize = $derived(Math.min(ROWS_A_PAGE, Math.ceil(CELLS_A_PAGE / columns.length)));

  // By name too, so that an order outlasts a new run only while its column does.
  let asked: { column: number; name: string; descending: boolean } | undefined = $state.raw();
  const order = $derived(asked && columns[asked.column] === asked.name ? asked : undefined);
  const rows = $derived(
    order ? sortRows(output.rows, order.column, order.descending) : output.rows,
  );
  let wantedStart = $state(0);
  const start = $derived(wantedStart < rows.length ? wantedStart : 0);
  const end = $derived(Math.min(rows.length, start + pageSize));
  let frame: HTMLElement;

  const summary = $derived.by(() => {
    const shown =
      rows.length > pageSize
        ? `Rows ${formatNumber(start + 1)} to ${formatNumber(end)} of ${formatNumber(rows.length)}`
        : count(rows.length, 'row');
    return leftOut ? `${shown}. ${formatNumber(leftOut)} more did not fit.` : shown;
  });

  function showFrom(row: number): void {
    wantedStart = Math.max(0, row);
    frame.scrollTop = 0;
  }

  /** Up, down, and then back to the order given. */
  function sortBy(column: number): void {
    const last = order?.column === column ? order : undefined;
    asked = last?.descending ? undefined : { column, name: columns[column], descending: !!last };
    showFrom(0);
  }

  function save(): void {
    const cells = rows.map((row) =>
      row.map((cell) => (typeof cell === 'number' ? cell : String(cell ?? ''))),
    );
    download('table.csv', writeCsv([columns, ...cells]), 'text/csv');
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="frame" role="group" aria-label="Table" tabindex="0" bind:this={frame}>
  <table translate="no">
    <thead>
      <tr>
        {#each columns as name, column (column)}
          {const way = $derived(
            order?.column !== column ? undefined : order.descending ? 'descending' : 'ascending',
          )}
          <th scope="col" class={{ number: isNumbers[column] }} aria-sort={way}>
            {#if isLive}
              <button type="button" onclick={() => sortBy(column)}>
                {name || `column ${column + 1}`}<i aria-hidden="true">
                  {way ? { ascending: '↑', descending: '↓' }[way] : '↕'}
                </i>
              </button>
            {:else}{name}{/if}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows.slice(start, end) as row, index (index)}
        <tr>
          {#each row as cell, column (column)}
            <td class={{ number: isNumbers[column] }}>{scalarText(cell)}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
<div class="foot row">
  <small aria-live="polite">{summary}</small>
  {#if isLive}
    <span class="no-print">
      {#if rows.length > pageSize}
        <Button
          label="Earlier rows"
          icon="back"
          iconOnly
          look="quiet"
          disabled={start === 0}
          onclick={() => showFrom(start - pageSize)}
        />
        <Button
          label="Later rows"
          icon="forward"
          iconOnly
          look="quiet"
          disabled={end === rows.length}
          onclick={() => showFrom(end)}
        />
      {/if}
      <Button label="Save as CSV" icon="save" iconOnly="narrow" look="quiet" onclick={save} />
    </span>
  {/if}
</div>

<style>
  .frame {
    width: fit-content;
    max-width: 100%;
  }
  th {
    white-space: nowrap;
  }
  td {
    max-width: 24rem;
    padding-block: 0.25rem;
    vertical-align: top;
  }
  .number {
    text-align: right;
  }
  button {
    margin: -0.4rem -0.7rem;
    padding: 0.55rem 0.7rem;
    border: 0;
    outline-offset: -3px;
    background: none;
    cursor: pointer;
  }
  i {
    margin-left: 0.25rem;
    color: var(--ink-soft);
    font-style: normal;
  }
  .foot {
    column-gap: 0.2rem;
  }
  span {
    display: flex;
  }
  @media screen {
    .frame {
      max-height: 22rem;
      overflow: auto;
    }
    th {
      position: sticky;
      top: 0;
      background: var(--well);
    }
  }
  @media print {
    i {
      display: none;
    }
  }
</style>
