<script lang="ts">
  import { STATE_WORDS } from '$lib/classroom/book/row-words.ts';
  import type { Summary } from '$lib/classroom/book/summary.ts';
  import { meanShare, type TermRow } from '$lib/classroom/book/term.ts';
  import { percent } from '$lib/words.ts';
  import ScoreBar from './ScoreBar.svelte';
  import SheetDialog from './SheetDialog.svelte';

  interface Props {
    row: TermRow;
    name: string;
    summaries: readonly Summary[];
    titles: readonly string[];
    onopen: (index: number) => void;
    onclose: () => void;
  }

  let { row, name, summaries, titles, onopen, onclose }: Props = $props();
  const mean = $derived(meanShare(row.cells));
  const handedIn = $derived(row.cells.filter((cell) => cell && cell.state !== 'missing').length);
  const overall = $derived(
    `Handed in ${handedIn} of ${summaries.length}${mean === undefined ? '' : `, with an average of ${percent(mean)}`}.`,
  );
</script>

<SheetDialog label={name} {onclose}>
  <h2 dir="auto" translate="no">{name}</h2>
  <p>{overall}</p>
  <ol aria-label="History">
    {#each summaries as { id, cells }, at (id)}
      {const {
        share,
        state = 'missing',
        isLate,
        extension,
        comment,
      } = $derived(row.cells[at] ?? ({} as Partial<Summary['cells'][0]>))}
      {const usual = $derived(meanShare(cells))}
      <li>
        <div class="row">
          <button type="button" class="text-button" dir="auto" onclick={() => onopen(at)}>
            {titles[at]}
          </button>
          <b>{share === undefined ? STATE_WORDS[state] : percent(share)}</b>
        </div>
        <ScoreBar first={share ?? 0} />
        <small>
          {[
            isLate && 'Late.',
            extension && `Extension until ${extension}.`,
            usual !== undefined && `The class’s average was ${percent(usual)}.`,
          ]
            .filter(Boolean)
            .join(' ')}
        </small>
        {#if comment}<p dir="auto">{comment}</p>{/if}
      </li>
    {/each}
  </ol>
</SheetDialog>

<style>
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding-block: 0.5rem;
    border-top: 1px solid var(--line);
  }
  .row {
    flex-wrap: nowrap;
    justify-content: space-between;
  }
  button {
    text-align: start;
  }
  li p {
    margin: 0.3rem 0 0;
    font-style: italic;
    white-space: pre-wrap;
  }
</style>
