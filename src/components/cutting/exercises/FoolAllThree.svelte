<script lang="ts">
  import Range from '$components/controls/Range.svelte';
  import BreakExercise from '$components/exercise/BreakExercise.svelte';
  import { bestChoice } from '$lib/cutting/algorithms/prize-table.ts';
  import { foolAllThree, MOST_PRIZE, withPrizes } from '$lib/cutting/exercises/fool-all-three.ts';
  import { nameOf } from '$lib/cutting/segment.ts';
  import PrizeBoard from '../drawing/prizes/PrizeBoard.svelte';
</script>

<BreakExercise definition={foolAllThree}>
  {#snippet editor({ instance, build, change })}
    {const level = $derived(withPrizes(instance, build))}
    <PrizeBoard {level} height={190} />
    {#if change}
      <div class="prizes">
        {#each level as segment, index (index)}
          <Range
            label="Prize of {nameOf(segment)}"
            min={1}
            max={MOST_PRIZE}
            bind:value={
              () => segment.prize,
              (next) => change(level.map(({ prize }, at) => (at === index ? next : prize)))
            }
          />
        {/each}
      </div>
    {/if}
  {/snippet}
  {#snippet failure({ instance, build })}
    {const level = $derived(withPrizes(instance, build))}
    <small>All three rules miss this choice:</small>
    <PrizeBoard {level} kept={bestChoice(level)} lookOf={() => 'faint'} height={170} />
  {/snippet}
</BreakExercise>

<style>
  .prizes {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
    gap: 0.2rem 1.5rem;
  }
  .prizes :global(label) {
    min-width: 6.2rem;
  }
</style>
