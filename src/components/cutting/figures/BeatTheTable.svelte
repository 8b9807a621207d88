<script lang="ts">
  import * as v from 'valibot';
  import InputFigure from '$components/figure/InputFigure.svelte';
  import Remark from '$components/figure/Remark.svelte';
  import { tableOf } from '$lib/cutting/algorithms/prize-table.ts';
  import { examplePrizes, PRIZE_LEVEL } from '$lib/cutting/examples/prize-levels.ts';
  import { MAX_DRAWN } from '$lib/cutting/level.ts';
  import { narrateChallenge } from '$lib/cutting/narrate/prizes.ts';
  import { afterPick, keptAfter, prizesGame } from '$lib/cutting/prizes-game.ts';
  import { prizeLevelSchema, sortedByEnd, totalsDown } from '$lib/cutting/prizes.ts';
  import { listOf } from '$lib/schema.ts';
  import { heightFor } from '../drawing/layout.ts';
  import PrizeBoard from '../drawing/prizes/PrizeBoard.svelte';
  import { formWithPrizes } from '../input/prizes-form.ts';

  /** `picks` are places in the order of end. */
  let input = $state.raw({ level: PRIZE_LEVEL, picks: [0, 3] });
  const sorted = $derived(sortedByEnd(input.level));
  const best = $derived(tableOf(sorted));
  const kept = $derived(
    keptAfter(
      sorted,
      input.picks.filter((pick) => pick < sorted.length),
    ),
  );

  function pick(index: number): void {
    input = { ...input, picks: afterPick(kept, sorted[index]).map((each) => sorted.indexOf(each)) };
  }
</script>

<InputFigure
  id="cutting-beat-the-table"
  title="Beat the table"
  caption="Keep any segments that you like. Your column adds up their prizes, from the top down."
  bind:input
  schema={v.object({ level: prizeLevelSchema, picks: listOf(prizesGame.move, MAX_DRAWN) })}
  example={(seed) => ({ level: examplePrizes(seed, 8), picks: [] })}
  form={formWithPrizes((level) => ({ level, picks: [] as number[] }))}
>
  <PrizeBoard
    level={sorted}
    {kept}
    height={heightFor(sorted.length + 1, 300)}
    onpick={pick}
    columns={[
      { title: 'you', totals: totalsDown(sorted, kept) },
      { title: 'best', totals: best },
    ]}
  />
  <Remark text={narrateChallenge(sorted, best, kept)} />
</InputFigure>
