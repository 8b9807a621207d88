<script lang="ts">
  import * as v from 'valibot';
  import Choice from '$components/controls/Choice.svelte';
  import InputFigure from '$components/figure/InputFigure.svelte';
  import Remark from '$components/figure/Remark.svelte';
  import { keptByRule, PRIZE_RULES } from '$lib/cutting/algorithms/prize-rules.ts';
  import { bestTotal } from '$lib/cutting/algorithms/prize-table.ts';
  import { examplePrizes, PRIZE_LEVEL } from '$lib/cutting/examples/prize-levels.ts';
  import { prizeLevelSchema, totalOf } from '$lib/cutting/prizes.ts';
  import { nameOf } from '$lib/cutting/segment.ts';
  import { wholeNumber } from '$lib/schema.ts';
  import { heightFor } from '../drawing/layout.ts';
  import PrizeBoard from '../drawing/prizes/PrizeBoard.svelte';
  import { formWithPrizes } from '../input/prizes-form.ts';

  let input = $state.raw({ level: PRIZE_LEVEL, rule: 1 });
  const { level, rule } = $derived(input);
  const kept = $derived(keptByRule(level, PRIZE_RULES[rule]));
  const [total, best] = $derived([totalOf(kept), bestTotal(level)]);
</script>

<InputFigure
  id="cutting-prize-rules"
  title="Three rules, three losses"
  caption="The stars show what the rule keeps. Look at its first choice, and at all that this choice touches."
  bind:input
  schema={v.object({ level: prizeLevelSchema, rule: wholeNumber(0, PRIZE_RULES.length - 1) })}
  example={(seed) => ({ rule, level: examplePrizes(seed) })}
  form={formWithPrizes((level) => ({ rule, level }))}
>
  <Choice
    label="Rule"
    hideLabel
    bind:value={() => rule, (next) => (input = { level, rule: next })}
    options={PRIZE_RULES.map(({ name }, at) => [at, name])}
  />
  <PrizeBoard {level} {kept} lookOf={() => 'faint'} height={heightFor(level.length, 230)} />
  <Remark
    tone={total < best ? 'wrong' : 'right'}
    text="{PRIZE_RULES[rule].name} takes {nameOf(
      kept[0],
    )} first, and ends with {total}. The best is {best}."
  />
</InputFigure>
