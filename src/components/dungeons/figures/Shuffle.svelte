<script lang="ts">
  import * as v from 'valibot';
  import { Experiment } from '$components/browser/experiment.svelte.ts';
  import { freshSeed } from '$components/browser/fresh-seed.ts';
  import Button from '$components/controls/Button.svelte';
  import Choice from '$components/controls/Choice.svelte';
  import Message from '$components/controls/Message.svelte';
  import Range from '$components/controls/Range.svelte';
  import RunBar from '$components/controls/RunBar.svelte';
  import Figure from '$components/figure/Figure.svelte';
  import AlgorithmPlayer from '$components/player/AlgorithmPlayer.svelte';
  import {
    generateAndTestListing,
    shufflesGiven,
  } from '$lib/dungeons/programs/listings/generate-and-test.ts';
  import {
    attemptOf,
    generateAndTest,
    MAX_ATTEMPTS,
    usualSettings,
  } from '$lib/dungeons/algorithms/generate-and-test.ts';
  import type {
    AttemptStep,
    Audit,
    ShuffleSettings,
  } from '$lib/dungeons/algorithms/generate-and-test.ts';
  import { narrateAttempt } from '$lib/dungeons/narrate/attempt.ts';
  import type { Recipe } from '$lib/dungeons/examples/shuffle.ts';
  import { checked, seedSchema, wholeNumber } from '$lib/schema.ts';
  import { record } from '$lib/trace.ts';
  import { formatNumber } from '$lib/words.ts';
  import AttemptDrawing from '../drawing/AttemptDrawing.svelte';
  import Readout from '../drawing/Readout.svelte';
  import { followRooms } from '../drawing/follow/followers.ts';

  const [MOST_LOCKS, MOST_ONE_WAYS] = [8, 12];
  const schema = v.object({
    step: wholeNumber(0, Infinity),
    order: v.object({
      recipe: v.object({
        rooms: wholeNumber(MOST_LOCKS + 1, 15),
        locks: wholeNumber(1, MOST_LOCKS),
        oneWays: wholeNumber(0, MOST_ONE_WAYS),
        loops: wholeNumber(0, 3),
      }),
      checker: v.picklist(['walk', 'search']),
      seed: seedSchema,
    }),
  });

  const usualSteps = record(generateAndTest(usualSettings)).steps;
  const attempts = new Experiment<ShuffleSettings, AttemptStep[]>(
    () => new Worker(new URL('../workers/attempts.worker.ts', import.meta.url), { type: 'module' }),
  );
  const audit = new Experiment<ShuffleSettings, Audit>(
    () => new Worker(new URL('../workers/audit.worker.ts', import.meta.url), { type: 'module' }),
  );

  let order = $state.raw(usualSettings);
  let index = $state(0);
  const steps = $derived(
    order === usualSettings ? usualSteps : (attempts.latest ?? usualSteps.slice(0, 1)),
  );
  const {
    good,
    keptByWalk,
    attempts: audited,
  } = $derived(audit.latest ?? { good: 0, keptByWalk: 0, attempts: 0 });

  function change(part: Partial<ShuffleSettings>, step = 0): void {
    order = { ...order, ...part };
    index = step;
    audit.clear();
    attempts.start(order);
  }
  const changeRecipe = (part: Partial<Recipe>): void =>
    change({ recipe: { ...order.recipe, ...part } });

  function restore(state: unknown): void {
    const linked = checked(schema, state, 'This link');
    change(linked.order, linked.step);
  }
</script>

<Figure
  id="dungeons-shuffle"
  title="Generate and test"
  caption="Each attempt is a whole new dungeon. The row under the plan keeps the score: ✕ for a bad one thrown away, ! for a good one thrown away, ✓ for the one that is kept."
  link={{ save: () => ({ order, step: index }), restore }}
>
  <AlgorithmPlayer
    {steps}
    bind:index
    listing={generateAndTestListing(order, steps[steps.length - 1].attempt)}
    follow={followRooms({ plans: shufflesGiven(order), walks: true })}
    narrate={narrateAttempt}
    variables={({ attempt, wasted }) => ({
      attempt: `${formatNumber(attempt)} of ${formatNumber(MAX_ATTEMPTS)}`,
      'good ones missed': wasted,
    })}
    isKeyMoment={({ report }) => report?.solvable === true}
  >
    {#snippet drawing(step)}
      {const attempt = $derived(step.attempt)}
      {const plan = $derived(attemptOf(order, attempt))}
      <AttemptDrawing {plan} {steps} {step} />
    {/snippet}
  </AlgorithmPlayer>
  <div class="settings">
    <Button
      label={attempts.running ? 'Stop shuffling' : 'New example'}
      icon={attempts.running ? 'close' : 'dice'}
      onclick={() => (attempts.running ? attempts.cancel() : change({ seed: freshSeed() }))}
    />
    <Choice
      label="Checker"
      bind:value={() => order.checker, (checker) => change({ checker })}
      options={[
        ['walk', 'walk'],
        ['search', 'search'],
      ]}
    />
    <Range
      label="Locks"
      bind:value={() => order.recipe.locks, (locks) => changeRecipe({ locks })}
      min={1}
      max={MOST_LOCKS}
    />
    <Range
      label="One-way doors"
      bind:value={() => order.recipe.oneWays ?? 0, (oneWays) => changeRecipe({ oneWays })}
      min={0}
      max={MOST_ONE_WAYS}
    />
  </div>
  <RunBar
    label="Compare the checkers"
    running={audit.running}
    progress={audited / MAX_ATTEMPTS}
    onstart={() => audit.start(order)}
    oncancel={() => audit.cancel()}
  />
  <div aria-live={audit.running ? 'off' : 'polite'}>
    <Readout
      items={[
        ['Shuffles', formatNumber(audited), 'for both'],
        ['Search keeps', formatNumber(good), 'all the good'],
        ['Walk keeps', formatNumber(keptByWalk), `and misses ${good - keptByWalk}`],
      ]}
    />
  </div>
  <Message text={attempts.error ?? audit.error} tone="wrong" />
</Figure>
