<script lang="ts">
  import * as v from 'valibot';
  import { Experiment } from '$components/browser/experiment.svelte.ts';
  import RunBar from '$components/controls/RunBar.svelte';
  import type { TextForm } from '$components/figure/InputEditor.svelte';
  import { CLASSIC, FULL, kitOf, tableOf } from '$lib/layering/deck.ts';
  import {
    lengthsToCount,
    countErrors,
    MAX_COUNTED_SEQUENCES,
    type ErrorCounts,
    type ErrorCountSetup,
  } from '$lib/layering/experiments/error-rate.ts';
  import { patternSchema } from '$lib/layering/schemas.ts';
  import { listOf } from '$lib/schema.ts';
  import { finish } from '$lib/trace.ts';
  import { formatNumber, list } from '$lib/words.ts';
  import ErrorBars from '../drawing/ErrorBars.svelte';
  import InputFigure from '$components/figure/InputFigure.svelte';
  import { readStack } from '../input/forms.ts';
  import Remark from '$components/figure/Remark.svelte';

  const SEQUENCES_WITHOUT_A_WORKER = 2500;
  const schema = v.pipe(listOf(patternSchema, FULL), v.minLength(1));
  const form: TextForm<readonly number[]> = {
    label: 'The patterns to use',
    help: `Any of 0 to ${FULL - 1}. Try 1 3 7.`,
    rows: 1,
    format: (patterns) => patterns.join(' '),
    parse: async (text) => (await readStack(text, FULL)).sequence,
  };
  const experiment = new Experiment<ErrorCountSetup, ErrorCounts>(
    () =>
      new Worker(new URL('../workers/count-errors.worker.ts', import.meta.url), { type: 'module' }),
  );

  let input = $state.raw(kitOf(CLASSIC).patterns);
  const patterns = $derived([...new Set(input)]);
  const setupFor = (maxSequences: number): ErrorCountSetup => ({
    patterns,
    table: tableOf(FULL),
    maxSequences,
  });
  const quick = $derived(finish(countErrors(setupFor(SEQUENCES_WITHOUT_A_WORKER))).counts);
  const further = $derived(experiment.latest?.counts ?? []);
  const counts = $derived(further.length > quick.length ? further : quick);
  const sentence = $derived.by(() => {
    const { length, pairs, rejected } = counts[counts.length - 1];
    if (pairs === 0)
      return `No harmless swap can be made with ${list(patterns)}, so the rule cannot go wrong.`;
    return `The ${formatNumber(patterns.length ** length)} sequences of length ${length} have ${formatNumber(pairs)} pairs that make the same stack. The rule rejects ${formatNumber(rejected)} of them.`;
  });

  function use(next: readonly number[]): void {
    experiment.clear();
    input = next;
  }
</script>

<InputFigure
  id="layering-errors"
  title="How often is it wrong?"
  caption="Nothing is sampled: your browser tries every sequence, up to a million of each length. A pair is counted both ways round."
  bind:input={() => input, use}
  {schema}
  {form}
>
  <ErrorBars lengths={lengthsToCount(patterns.length, MAX_COUNTED_SEQUENCES)} {counts} />
  <Remark text={experiment.error ?? sentence} />
  <RunBar
    label="Count the longer ones"
    running={experiment.running}
    progress={experiment.latest?.progress ?? 0}
    onstart={() => experiment.start(setupFor(MAX_COUNTED_SEQUENCES))}
    oncancel={() => experiment.cancel()}
  />
</InputFigure>
