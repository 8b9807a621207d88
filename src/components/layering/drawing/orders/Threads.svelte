<script lang="ts">
  import Stage from '$components/drawing/Stage.svelte';
  import { placesInGoal, reversedGaps } from '$lib/layering/algorithms/crossings.ts';
  import { showSequence } from '$lib/layering/algorithms/steps.ts';
  import type { Sequence } from '$lib/layering/table.ts';
  import Chip from '../Chip.svelte';

  /** Drawn to sit on top of a `SwapRow` of `sequence`. */
  let { sequence, goal }: { sequence: Sequence; goal: Sequence } = $props();
  const places = $derived(placesInGoal(sequence, goal) ?? []);
  const gaps = $derived(reversedGaps(places));
  const ordinal = (place: number): string => `${place + 1}${['st', 'nd', 'rd'][place] ?? 'th'}`;
</script>

<Stage
  label="The goal is {showSequence(goal)}. Your patterns belong in places {showSequence(
    places.map((place) => place + 1),
  )}."
  height={176}
>
  {#snippet children({ width })}
    {const pitch = $derived(Math.min(58, width / Math.max(goal.length, sequence.length)))}
    {const x = (at: number): number => width / 2 + (at - (goal.length - 1) / 2) * pitch}
    <text x={width / 2} y="13">The goal</text>
    {#each gaps as gap (gap)}
      <rect
        data-mark="reversed"
        x={x(gap - 0.42)}
        y="150"
        width={pitch * 1.84}
        height="22"
        rx="11"
      />
    {/each}
    {#each places as place, at (place)}
      <path
        class={{ reversed: gaps.includes(at) || gaps.includes(at - 1) }}
        d="M{x(place)} 66C{x(place)} 100 {x(at)} 116 {x(at)} 150"
      />
      <text data-mark="place" x={x(at)} y="165.5">{pitch < 34 ? place + 1 : ordinal(place)}</text>
    {/each}
    {#each gaps as gap (gap)}<text x={x(gap + 0.5)} y="165.5">&gt;</text>{/each}
    {#each goal as pattern, at (at)}
      <Chip {pattern} size={Math.min(46, pitch - 5)} x={x(at)} y={44} />
    {/each}
  {/snippet}
</Stage>

<style>
  text {
    font-weight: 650;
    text-anchor: middle;
  }
  path {
    fill: none;
    stroke: var(--line-strong);
    stroke-width: 2;
  }
  .reversed {
    stroke: var(--current);
    stroke-width: 3.5;
  }
  rect {
    fill: var(--current-wash);
    stroke: var(--current);
  }
</style>
