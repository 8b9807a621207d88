<script lang="ts">
  import { Experiment } from '$components/browser/experiment.svelte.ts';
  import Choice from '$components/controls/Choice.svelte';
  import Message from '$components/controls/Message.svelte';
  import RunBar from '$components/controls/RunBar.svelte';
  import Figure from '$components/figure/Figure.svelte';
  import type { StateCount } from '$lib/dungeons/experiments/count-states.ts';
  import { keyHall } from '$lib/dungeons/examples/key-hall.ts';
  import { prepare } from '$lib/dungeons/prepared-dungeon.ts';
  import { explore } from '$lib/dungeons/algorithms/state-search.ts';
  import { checked, wholeNumber } from '$lib/schema.ts';
  import { formatNumber } from '$lib/words.ts';

  const CHOICES = [8, 12, 15, 18];
  const firstFew = [1, 2, 3, 4, 5].map((keys) => ({
    keys,
    states: explore(prepare(keyHall(keys))).states.length,
    complete: true,
  }));

  let mostKeys = $state(18);
  const experiment = new Experiment<number, StateCount[]>(
    () =>
      new Worker(new URL('../workers/count-states.worker.ts', import.meta.url), { type: 'module' }),
  );
  const counts = $derived(experiment.latest ?? firstFew);
  const last = $derived(counts[counts.length - 1]);
  const most = $derived(Math.max(...counts.map(({ states }) => states)));
  const sentence = $derived(
    `With ${last.keys} keys there are ${last.keys + 2} rooms, and ${last.complete ? '' : 'the search stopped, unfinished, at '}${formatNumber(last.states)} states.`,
  );

  function choose(keys: number): void {
    experiment.clear();
    mostKeys = keys;
  }
</script>

<Figure
  id="dungeons-explosion"
  title="How fast states multiply"
  caption="A hall with one side room for each key, and a treasury that needs them all. Each bar is counted by really searching. Each key adds one room, and more than doubles the states."
  link={{
    save: () => mostKeys,
    restore: (state) => choose(checked(wholeNumber(8, 18), state, 'This link')),
  }}
>
  <table>
    <thead><tr><th scope="col">Keys</th><th scope="col" colspan="2">States</th></tr></thead>
    <tbody>
      {#each { length: mostKeys }, row (row)}
        {const count = $derived(counts.at(row))}
        <tr>
          <td>{row + 1}</td>
          <td>{count ? formatNumber(count.states) : '?'}</td>
          <td>
            {#if count}
              <div
                class={{ unfinished: !count.complete }}
                style:width="{(count.states / most) * 100}%"
              ></div>
            {/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <div class="game-status">
    <Message text={experiment.error ?? (experiment.running ? 'Counting…' : sentence)} />
  </div>
  <RunBar
    label="Count the states"
    running={experiment.running}
    progress={(experiment.latest?.length ?? 0) / mostKeys}
    onstart={() => experiment.start(mostKeys)}
    oncancel={() => experiment.cancel()}
  />
  <div class="settings">
    <Choice
      label="Keys, up to"
      bind:value={() => mostKeys, choose}
      options={CHOICES.map((keys) => [keys, String(keys)])}
    />
  </div>
</Figure>

<style>
  table {
    width: 100%;
    font-size: 0.82rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.35;
  }
  th,
  td {
    padding: 0 0.5rem 0 0;
    border: 0;
    font-size: inherit;
  }
  td {
    text-align: right;
  }
  td:nth-child(1) {
    width: 2.4rem;
  }
  td:nth-child(2) {
    width: 4.8rem;
    font-weight: 600;
  }
  th:last-child {
    padding-left: 1.8rem;
  }
  td div {
    height: 0.85rem;
    border: 1px solid var(--done);
    border-radius: 0 0.2rem 0.2rem 0;
    background: var(--done-wash);
    transition: width var(--move);
  }
  td .unfinished {
    border: 1px dashed var(--rejected);
    background: var(--rejected-wash);
  }
</style>
