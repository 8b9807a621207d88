<script lang="ts">
  import { afterSwaps } from '$lib/tiles/algorithms/cycles.ts';
  import { swapFromAfar } from '$lib/tiles/exercises/swap-from-afar.ts';
  import Button from '$components/controls/Button.svelte';
  import { pickable } from '$components/drawing/pickable.ts';
  import BreakExercise from '$components/exercise/BreakExercise.svelte';
  import RowBoard from '../drawing/row/RowBoard.svelte';
  import { centre } from '../drawing/view.ts';
  import { PairPicker } from '../game/pair-picker.svelte.ts';
</script>

<BreakExercise definition={swapFromAfar}>
  {#snippet editor({ instance, build, change })}
    {const picker = new PairPicker(() => `${instance.swap} ${build}`)}
    <RowBoard
      picture={instance.picture}
      row={build}
      height={110}
      margins={[40, 0]}
      strings
      marks={picker.marks}
      interactive={!!change}
    >
      {#snippet over(placeAt)}
        {const [from, to] = $derived(instance.swap.map((place) => centre(placeAt(place)).x))}
        <path
          d="M{from} 37V20H{to}V37m-5-6l5 6l5-6M{from - 5} 31l5 6l5-6"
          fill="none"
          stroke="var(--ink)"
          stroke-width="2"
        />
        <text x={(from + to) / 2} y="13" text-anchor="middle" font-weight="700">
          These two will swap
        </text>
        {#if change}
          {#each build as strip, place (place)}
            <rect
              {...placeAt(place)}
              fill="transparent"
              {...pickable(`Place ${place + 1}, strip ${strip}`, () =>
                picker.pick(place, (swap) => change(afterSwaps(build, [swap]))),
              )}
              aria-pressed={picker.first === place}
            />
          {/each}
        {/if}
      {/snippet}
    </RowBoard>
    {#if change}
      <div class="row">
        <Button
          label="Unshuffle"
          icon="restart"
          onclick={() => change(swapFromAfar.start(instance))}
        />
        <small>To build your row, pick any two strips.</small>
      </div>
    {/if}
  {/snippet}
  {#snippet failure({ instance: { picture, swap }, build })}
    <p>After the swap:</p>
    <RowBoard
      {picture}
      row={afterSwaps(build, [swap])}
      height={80}
      strings
      marks={{ [swap[0]]: 'current', [swap[1]]: 'current' }}
    />
  {/snippet}
</BreakExercise>
