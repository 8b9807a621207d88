<script lang="ts" generics="Row extends { id: string; name: string }">
  import type { Snippet } from 'svelte';
  import { nameSearch } from '$lib/classroom/name-match.ts';
  import { formatNumber } from '$lib/words.ts';
  import Button from '../../controls/Button.svelte';

  interface Props {
    label: string;
    rows: readonly Row[];
    columns: number;
    headings: Snippet;
    cells: Snippet<[Row]>;
  }

  let { label, rows, columns, headings, cells }: Props = $props();
  const [CELLS_A_PAGE, CELLS_A_FRAME] = [3500, 300];
  const [MOST_ROWS, ROWS_WITHOUT_SEARCH] = [300, 40];
  let search = $state('');
  let wantedPage = $state(0);
  let frames = $state(1);

  const fits = $derived(nameSearch(search));
  const found = $derived(search ? rows.filter(({ name }) => fits(name)) : rows);
  const size = $derived(
    Math.max(
      ROWS_WITHOUT_SEARCH,
      Math.min(MOST_ROWS, Math.floor(CELLS_A_PAGE / columns / 10) * 10),
    ),
  );
  const lastPage = $derived(Math.max(0, Math.ceil(found.length / size) - 1));
  const page = $derived(Math.min(wantedPage, lastPage));
  const onPage = $derived(found.slice(page * size, (page + 1) * size));

  // A big page arrives a few rows a frame, so that it stays live.
  const shown = $derived(onPage.slice(0, Math.ceil((frames * CELLS_A_FRAME) / columns)));
  $effect(() => {
    if (shown.length === onPage.length) return;
    const request = requestAnimationFrame(() => frames++);
    return () => cancelAnimationFrame(request);
  });

  const turnTo = (wanted: number): void => void ([wantedPage, frames] = [wanted, 1]);
  const place = $derived(
    found.length === 0
      ? 'Nobody has that name.'
      : `${formatNumber(page * size + 1)} to ${formatNumber(page * size + onPage.length)} of ${formatNumber(found.length)}`,
  );
</script>

{#if rows.length > ROWS_WITHOUT_SEARCH || search}
  <div class="row no-print">
    <input
      type="search"
      aria-label="Find a student"
      placeholder="Find a student"
      bind:value={search}
      oninput={() => turnTo(0)}
    />
    {#if lastPage > 0}
      <Button
        label="Earlier students"
        icon="back"
        iconOnly
        disabled={page === 0}
        onclick={() => turnTo(page - 1)}
      />
      <Button
        label="Later students"
        icon="forward"
        iconOnly
        disabled={page === lastPage}
        onclick={() => turnTo(page + 1)}
      />
    {/if}
    <small role="status">{place}</small>
  </div>
{/if}
<div class="scroller">
  <table aria-label={label}>
    <thead><tr>{@render headings()}</tr></thead>
    <tbody>
      {#each shown as row (row.id)}<tr>{@render cells(row)}</tr>{/each}
    </tbody>
  </table>
</div>

<style>
  .scroller {
    position: relative;
    max-height: 80vh;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 0.8rem;
    background: var(--card);
  }
  table {
    width: 100%;
  }
  thead :global(th) {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--card);
    vertical-align: bottom;
  }
  thead :global(th:not(:first-child)) {
    min-width: 4.2rem;
    padding-inline: 0.3rem;
    font-size: 0.8rem;
    text-align: center;
  }
  thead :global(th:first-child) {
    left: 0;
    z-index: 2;
  }
  tbody :global(th) {
    position: sticky;
    left: 0;
    min-width: min(13rem, 35vw);
    padding-block: 0;
    background: var(--card);
  }
  table :global(td) {
    padding: 0;
    border-left: 2px solid var(--card);
    text-align: center;
  }
  table :global(button) {
    width: 100%;
    min-height: 2.3rem;
    padding: 0;
    border: 0;
    background: none;
    text-align: inherit;
    cursor: pointer;
    outline-offset: -3px;
  }
  table :global(:is(button:hover, th button)) {
    text-decoration: underline;
  }
  table :global(td small) {
    display: block;
    padding: 0 0.3rem 0.15rem;
    color: inherit;
    font-size: 0.75rem;
    line-height: 1.2;
  }
  table :global(th small) {
    display: block;
    padding-bottom: 0.3rem;
    font-weight: 400;
  }
  tbody :global(th small) {
    color: var(--rejected);
  }
  table :global(.full) {
    background: var(--done-wash);
  }
  table :global(.part) {
    background: var(--current-wash);
  }
  table :global(.low) {
    background: var(--rejected-wash);
  }
  @media print {
    .scroller {
      max-height: none;
      overflow: visible;
    }
  }
</style>
