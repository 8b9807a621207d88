<script lang="ts">
  import { Experiment } from '$components/browser/experiment.svelte.ts';
  import Message from '$components/controls/Message.svelte';
  import Range from '$components/controls/Range.svelte';
  import RunBar from '$components/controls/RunBar.svelte';
  import Axes, { plotArea } from '$components/drawing/Axes.svelte';
  import Stage from '$components/drawing/Stage.svelte';
  import Figure from '$components/figure/Figure.svelte';
  import type { StateCount } from '$lib/dungeons/count-states.ts';
  import { keyHall } from '$lib/dungeons/examples/key-hall.ts';
  import { prepare } from '$lib/dungeons/quest.ts';
  import { explore } from '$lib/dungeons/state-search.ts';
  import { checked, wholeNumber } from '$lib/schema.ts';
  import { count, formatNumber } from '$lib/words.ts';

  const MOST_KEYS = 20;
  const firstFew = [1, 2, 3, 4, 5].map((keys) => ({
    keys,
    states: explore(prepare(keyHall(keys))).states.length,
    complete: true,
  }));

  let mostKeys = $state(12);
  const experiment = new Experiment<number, StateCount[]>(
    () => new Worker(new URL('../workers/count-states.ts', import.meta.url), { type: 'module' }),
  );
  const counts = $derived(experiment.latest ?? firstFew);
  const last = $derived(counts[counts.length - 1]);
  const sentence = $derived.by(() => {
    const hall = `With ${count(last.keys, 'key')} there are ${last.keys + 2} rooms`;
    if (last.complete) return `${hall}, and ${count(last.states, 'state')}.`;
    if (experiment.running) return 'Counting…';
    return `${hall}. The search stopped at ${formatNumber(last.states)} states, unfinished.`;
  });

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
    restore: (state) => choose(checked(wholeNumber(6, MOST_KEYS), state, 'This link')),
  }}
>
  <Stage
    label="States by number of keys: {counts.map(({ states }) => formatNumber(states)).join('; ')}"
    height={280}
    narrowHeight={250}
  >
    {#snippet children({ width, height })}
      {const plot = $derived(plotArea(width, height, 66))}
      {const slot = $derived((plot.right - plot.left) / counts.length)}
      {const power = $derived(10 ** Math.floor(Math.log10(last.states)))}
      {const top = $derived(Math.ceil(last.states / power) * power)}
      {const y = $derived(
        (states: number) => plot.bottom - (states / top) * (plot.bottom - plot.top),
      )}
      <Axes
        {plot}
        x={{
          title: 'Keys',
          ticks: counts
            .filter(({ keys }) => slot > 20 || (last.keys - keys) % 2 === 0)
            .map(({ keys }) => [plot.left + (keys - 0.5) * slot, String(keys)]),
        }}
        y={{
          title: 'States',
          ticks: [0, top / 2, top].map((states) => [y(states), formatNumber(states)]),
        }}
      />
      {#each counts as { keys, states, complete } (keys)}
        {const x = $derived(plot.left + (keys - 0.5) * slot)}
        <rect
          x={x - slot * 0.36}
          y={y(states)}
          width={slot * 0.72}
          height={plot.bottom - y(states)}
          fill={complete ? 'var(--done-wash)' : 'var(--rejected-wash)'}
          stroke={complete ? 'var(--done)' : 'var(--rejected)'}
          stroke-dasharray={complete ? undefined : '4 3'}
        />
        {#if formatNumber(states).length * 7.5 < slot}
          <text class="halo" {x} y={y(states) - 5} text-anchor="middle">
            {formatNumber(states)}
          </text>
        {/if}
      {/each}
    {/snippet}
  </Stage>
  <div class="game-status"><Message text={experiment.error ?? sentence} /></div>
  <RunBar
    label="Count the states"
    running={experiment.running}
    progress={experiment.latest ? last.keys / (experiment.running ? mostKeys : last.keys) : 0}
    onstart={() => experiment.start(mostKeys)}
    oncancel={() => experiment.cancel()}
  />
  <div class="settings">
    <Range label="Keys, up to" bind:value={() => mostKeys, choose} min={6} max={MOST_KEYS} />
  </div>
</Figure>
