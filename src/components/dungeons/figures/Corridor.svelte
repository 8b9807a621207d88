<script lang="ts">
  import { range } from 'd3-array';
  import * as v from 'valibot';
  import Button from '$components/controls/Button.svelte';
  import Message from '$components/controls/Message.svelte';
  import Range from '$components/controls/Range.svelte';
  import Area from '$components/chart/Area.svelte';
  import Chart from '$components/chart/Chart.svelte';
  import Dots from '$components/chart/Dots.svelte';
  import type { Point } from '$components/chart/frame.ts';
  import Line from '$components/chart/Line.svelte';
  import Figure from '$components/figure/Figure.svelte';
  import Pin from '$components/figure/Pin.svelte';
  import { budgetFor } from '$lib/dungeons/algorithms/budget.ts';
  import { corridor } from '$lib/dungeons/examples/corridor.ts';
  import { chanceByMove } from '$lib/dungeons/experiments/histogram.ts';
  import { prepare } from '$lib/dungeons/prepared-dungeon.ts';
  import { checked, wholeNumber } from '$lib/schema.ts';
  import { formatNumber, percent } from '$lib/words.ts';
  import CorridorDrawing from '../drawing/CorridorDrawing.svelte';

  const [FEWEST_ROOMS, MOST_ROOMS, MOST_MOVES, STRIDE] = [10, 100, 15_000, 100];
  const schema = v.object({
    rooms: wholeNumber(FEWEST_ROOMS, MOST_ROOMS),
    chosen: v.nullable(wholeNumber(STRIDE, MOST_MOVES)),
  });

  let rooms = $state(40);
  /** Null while the budget follows the usual rule. */
  let chosen: number | null = $state(null);
  const plan = $derived(corridor(rooms));
  const budget = $derived(chosen ?? budgetFor(prepare(plan)));
  const chances = $derived(chanceByMove(plan, MOST_MOVES));
  const chance = $derived(chances[budget]);
  const curveTo = (last: number): Point[] =>
    [...range(0, last, STRIDE), last].map((move) => [move, chances[move]]);
  const share = (value: number): string =>
    value > 0 && value < 0.0005
      ? 'under 0.1%'
      : value < 1 && value > 0.9995
        ? 'over 99.9%'
        : percent(value, 1);
</script>

<Figure
  id="dungeons-corridor"
  title="The long corridor"
  caption="Every one of these corridors can be solved. The curve is the wanderer’s exact chance of having finished, move by move; the budget cuts it off."
  link={{
    save: () => ({ rooms, chosen }),
    restore: (state) => void ({ rooms, chosen } = checked(schema, state, 'This link')),
  }}
>
  <Pin>
    <div class="plan-pair">
      <CorridorDrawing {rooms} />
      <Chart
        label="The chance of success, rising with the moves allowed"
        height={290}
        narrowHeight={180}
        x={{ title: 'Moves allowed', domain: [0, MOST_MOVES], ticks: 3 }}
        y={{ title: 'Chance of success', domain: [0, 1], ticks: 2, format: percent }}
      >
        <Area points={curveTo(budget)} colour="var(--done-wash)" />
        <Line points={curveTo(MOST_MOVES)} colour="var(--done)" />
        <g data-mark="gap">
          <Line
            points={[
              [budget, chance],
              [budget, 1],
            ]}
            colour="var(--rejected)"
            thickness={5}
          />
          <Line
            points={[
              [budget, chance],
              [budget, 0],
            ]}
            colour="var(--ink)"
            thickness={1}
            dashed
          />
        </g>
        <Dots points={[[budget, chance]]} colour="var(--ink)" radius={5} stroke="var(--card)" />
      </Chart>
    </div>
    <div class="verdict">
      <Message
        text="With {formatNumber(budget)} moves, the wanderer solves {rooms} rooms {share(
          chance,
        )} of the time. Any other walk gives up, on a dungeon that takes {2 * rooms - 4} moves."
      />
    </div>
  </Pin>
  <div class="settings">
    <Range label="Rooms" bind:value={rooms} min={FEWEST_ROOMS} max={MOST_ROOMS} step={5} />
    <Range
      label="Budget"
      bind:value={() => budget, (moves) => (chosen = moves)}
      min={STRIDE}
      max={MOST_MOVES}
      step={STRIDE}
      format={formatNumber}
    />
    <Button
      label="Usual budget"
      icon="restart"
      disabled={chosen === null}
      onclick={() => (chosen = null)}
    />
  </div>
</Figure>

<style>
  .verdict {
    display: grid;
    font-size: 0.92rem;
  }
  @container panel (width < 30rem) {
    .verdict {
      min-height: 6.3rem;
    }
  }
</style>
