<script lang="ts">
  import { ascending } from '$lib/tiles/algorithms/inversions.ts';
  import { countByHalves } from '$lib/tiles/exercises/count-by-halves.ts';
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import RowBoard from '../drawing/row/RowBoard.svelte';
</script>

<StepExercise definition={countByHalves}>
  {#snippet board({ instance: { picture, halves }, done, onPaper })}
    {const answered = $derived(onPaper ? [] : done)}
    {const shown = $derived(
      halves.map((half, side) => (answered.length > side ? ascending(half) : half)).flat(),
    )}
    <RowBoard
      {picture}
      row={answered.length > 2 ? ascending(shown) : shown}
      height={150}
      margins={[0, 46]}
    >
      {#snippet over(placeAt)}
        {#each ['Left half', 'Right half'] as name, side (side)}
          {const { x, width, height } = $derived(placeAt(side * halves[0].length))}
          {const span = $derived(width * halves[side].length)}
          <path
            d="M{x + 4} {height + 3}v5h{span - 8}v-5"
            fill="none"
            stroke="var(--ink)"
            stroke-width="2"
          />
          <text x={x + span / 2} y={height + 24} text-anchor="middle" font-weight="700">
            {side < answered.length ? `${name} had ${answered[side]}` : name}
          </text>
          {#if side === 1 && answered.length > 2}
            <text {x} y={height + 42} text-anchor="middle" font-weight="700">
              The merge removed {answered[2]}
            </text>
          {:else if side === 1}
            <path d="M{x} 0v{height}" stroke="var(--card)" stroke-width="8" />
          {/if}
        {/each}
      {/snippet}
    </RowBoard>
  {/snippet}
</StepExercise>
