<script lang="ts">
  import * as v from 'valibot';
  import Choice from '$components/controls/Choice.svelte';
  import Stepper from '$components/player/Stepper.svelte';
  import { prizeCalls, type CallStep } from '$lib/cutting/algorithms/prize-calls.ts';
  import { examplePrizes, PRIZE_LEVEL } from '$lib/cutting/examples/prize-levels.ts';
  import { narrateCalls } from '$lib/cutting/narrate/prizes.ts';
  import { prizeLevelSchema } from '$lib/cutting/prizes.ts';
  import { prizeCallsListing } from '$lib/cutting/programs/listings/prize-calls.ts';
  import { InputError } from '$lib/input-error.ts';
  import { followPrizes } from '../drawing/follow/prize-followers.ts';
  import CallTree from '../drawing/prizes/CallTree.svelte';
  import PrizeBoard from '../drawing/prizes/PrizeBoard.svelte';
  import { formWithPrizes } from '../input/prizes-form.ts';

  const MOST_SEGMENTS = 9;

  let input = $state.raw({ level: PRIZE_LEVEL, remembers: false });
  const { level, remembers } = $derived(input);

  function trace({ level, remembers }: typeof input): CallStep[] {
    if (level.length > MOST_SEGMENTS) {
      throw new InputError(
        `This figure holds at most ${MOST_SEGMENTS} segments. Each one more can double the tree.`,
      );
    }
    return [...prizeCalls(level, remembers)];
  }

  function firstFrame(steps: readonly CallStep[]): number {
    const firstRepeat = steps.findIndex(({ calls, current }) => calls[current].isRepeat);
    return remembers || firstRepeat < 0 ? steps.length - 1 : firstRepeat - 1;
  }
</script>

<Stepper
  id="cutting-calls"
  title="The call tree"
  caption="Each box is a call, and shows its answer. The line down from it asks about “out”, and the line to the right about “in”. Red, square boxes are repeats."
  bind:input
  schema={v.object({ level: prizeLevelSchema, remembers: v.boolean() })}
  {trace}
  {firstFrame}
  listing={prizeCallsListing(level, remembers)}
  follow={followPrizes(level)}
  narrate={narrateCalls}
  example={(seed) => ({ remembers, level: examplePrizes(seed) })}
  form={formWithPrizes((level) => ({ remembers, level }))}
>
  {#snippet drawing(step)}
    {const { size } = $derived(step.calls[step.current])}
    <PrizeBoard
      level={step.sorted}
      numbered
      lookOf={(_, at) => (at >= size ? 'faint' : at === size - 1 ? 'current' : 'plain')}
      height={170}
      compactHeight={148}
    />
    <CallTree {step} />
  {/snippet}
  {#snippet settings()}
    <Choice
      label="Notes"
      hideLabel
      bind:value={() => remembers, (next) => (input = { level, remembers: next })}
      options={[
        [false, 'Forget'],
        [true, 'Keep notes'],
      ]}
    />
  {/snippet}
</Stepper>
