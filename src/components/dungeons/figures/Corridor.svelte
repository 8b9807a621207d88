<script lang="ts">
  import * as v from 'valibot';
  import Button from '$components/controls/Button.svelte';
  import Message from '$components/controls/Message.svelte';
  import Range from '$components/controls/Range.svelte';
  import Axes, { plotArea } from '$components/drawing/Axes.svelte';
  import Stage from '$components/drawing/Stage.svelte';
  import Figure from '$components/figure/Figure.svelte';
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
  <div class="plan-pair">
    <CorridorDrawing {rooms} />
    <Stage
      label="The chance of success, rising with the moves allowed"
      height={290}
      narrowHeight={180}
    >
      {#snippet children({ width, height })}
        {const plot = $derived(plotArea(width - 8, height, 42))}
        {const x = $derived(
          (move: number) => plot.left + (move / MOST_MOVES) * (plot.right - plot.left),
        )}
        {const y = $derived((value: number) => plot.bottom - value * (plot.bottom - plot.top))}
        {const curve = $derived((last: number) =>
          Array.from(
            { length: Math.floor(last / STRIDE) + 1 },
            (_, n) => `${x(n * STRIDE)},${y(chances[n * STRIDE])}`,
          ).join(' '),
        )}
        <Axes
          {plot}
          x={{
            title: 'Moves allowed',
            ticks: [0, 5000, 10_000, 15_000].map((move) => [x(move), formatNumber(move)]),
          }}
          y={{
            title: 'Chance of success',
            ticks: [0, 0.5, 1].map((value) => [y(value), percent(value)]),
          }}
        />
        <polygon points="{curve(budget)} {x(budget)},{plot.bottom}" fill="var(--done-wash)" />
        <polyline points={curve(MOST_MOVES)} fill="none" stroke="var(--done)" stroke-width="2.5" />
        <g data-mark="gap" stroke="var(--rejected)">
          <path d="M{x(budget)} {y(chance)}V{plot.top}" stroke-width="5" />
          <path
            d="M{x(budget)} {y(chance)}V{plot.bottom}"
            stroke="var(--ink)"
            stroke-dasharray="3 3"
          />
        </g>
        <circle cx={x(budget)} cy={y(chance)} r="5" fill="var(--ink)" stroke="var(--card)" />
      {/snippet}
    </Stage>
  </div>
  <div class="verdict">
    <Message
      text="With {formatNumber(budget)} moves, the wanderer solves {rooms} rooms {share(
        chance,
      )} of the time. Any other walk gives up, on a dungeon that takes {2 * rooms - 4} moves."
    />
  </div>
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
