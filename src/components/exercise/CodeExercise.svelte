<script lang="ts" generics="Input">
  import { describeWritten, howWritten, programsIn } from '$lib/exercise/how-written.ts';
  import { latestProgram, programsOf } from '$lib/exercise/program-tries.ts';
  import { right, wrong } from '$lib/exercise/types.ts';
  import { Arranging } from '../arrange/arranging.svelte.ts';
  import Code from '../code/Code.svelte';
  import CodeCell from '../code/CodeCell.svelte';
  import FixOffer from '../code/FixOffer.svelte';
  import { language } from '../code/language.svelte.ts';
  import LanguageChoice from '../code/LanguageChoice.svelte';
  import { Run, type Tools } from '../code/run.svelte.ts';
  import RunStatus from '../code/RunStatus.svelte';
  import Button from '../controls/Button.svelte';
  import Choice from '../controls/Choice.svelte';
  import Message from '../controls/Message.svelte';
  import CostOffer from './CostOffer.svelte';
  import { ExerciseProgress } from './exercise-progress.svelte.ts';
  import Frame from './Frame.svelte';
  import { getExerciseHost, type CodeView, type View } from './host.ts';
  import type { Outcome, Submission } from './run-exercise.ts';

  let view: CodeView<Input> = $props();
  const { definition } = $derived(view);
  const host = getExerciseHost();
  const progress = new ExerciseProgress(() => view, !host);

  const arranging = new Arranging(() => progress.record);
  const puzzle = $derived(arranging.tools?.puzzleFor(definition.id, language.current));
  const { prompt, starter, solution, hints } = $derived({
    ...definition.languages[language.current],
    ...(puzzle && arranging.tools?.textFor(puzzle)),
  });
  const draft = $derived(
    progress.draft(language.current) ?? latestProgram(progress.record, language.current),
  );
  const arranged = $derived(puzzle && arranging.tools?.sourceFor(puzzle, progress.record));
  const source = $derived(arranged ?? (typeof draft === 'string' ? draft : starter));
  const hasProgram = $derived(!arranging.wanted || arranged !== undefined);
  const written = $derived(howWritten(programsIn(progress.record)));
  const submission: Submission = $derived({
    source,
    language: language.current,
    arranged: arranging.wanted,
    seed: progress.seed,
  });
  const { tries } = $derived(progress.attempt);
  const edit = (text: string): void => progress.setDraft(language.current, text);

  const run = new Run<Outcome<Input> & { tools: Tools }>(() => JSON.stringify(submission));
  const { grade, fault, traced } = $derived<Outcome<Input>>(run.result ?? {});
  let example = 0;

  const verdict = $derived.by(() => {
    if (!hasProgram) return undefined;
    if (grade) return grade.verdict;
    if (fault) return wrong(fault.kind, fault.message);
    const hasPassed = programsOf(tries).some((tried) => tried.passed && tried.source === source);
    return hasPassed && !run.running ? right('This program passed every test.') : undefined;
  });

  function runTests(): void {
    const submitted = submission;
    void run.start(async (tools, runJob, show) => ({
      tools,
      ...(await tools.runTests(view, submitted, progress, runJob, (early) =>
        show({ tools, ...early }),
      )),
    }));
  }

  function stepThrough(): void {
    const submitted = submission;
    void run.start(async (tools, runJob) => ({
      tools,
      ...(await tools.stepThroughExample(view, submitted, example, runJob)),
    }));
  }

  function stepThroughAnother(): void {
    example++;
    stepThrough();
  }
</script>

{#if host}
  {@render host()(view as View)}
{:else}
  <Frame
    {definition}
    {progress}
    {verdict}
    {prompt}
    {hints}
    note={written && written.way !== 'typed' ? describeWritten(written) : undefined}
    finished={tries.some(({ mistake }) => !mistake)}
  >
    {@render view.example?.()}
    <div class="code-head">
      <LanguageChoice />
      <Choice
        label="How to answer"
        hideLabel
        bind:value={arranging.wanted}
        options={[
          [false, 'Type it'],
          [true, 'Arrange it'],
        ]}
      />
    </div>
    {#if !arranging.wanted}
      <CodeCell {source} {starter} faultLine={fault?.line} onchange={edit} onrun={runTests} />
    {:else if arranging.tools && puzzle}
      {#key language.current}
        <arranging.tools.Arranger {puzzle} {progress} faultLine={fault?.line} onrun={runTests} />
      {/key}
    {:else}
      <Message text="Fetching the lines…" />
    {/if}
    {#snippet actions()}
      <Button
        label="Run the tests"
        icon="play"
        look="primary"
        data-run
        disabled={run.running || !hasProgram}
        onclick={runTests}
      />
      <Button
        label="Step through"
        icon="steps"
        disabled={run.running || !hasProgram}
        onclick={stepThrough}
      />
    {/snippet}
    {#snippet workedAnswer()}<Code
        source={solution.trimEnd()}
        language={language.current}
      />{/snippet}
    {#snippet outcome()}
      <RunStatus {run} />
      <FixOffer {fault} onchange={edit} />
      {#if run.result && !run.running}
        {const { RunOutcome } = $derived(run.result.tools)}
        {#key traced}<RunOutcome {view} outcome={run.result} onanother={stepThroughAnother} />{/key}
      {/if}
      {#if verdict?.right}
        {#key submission.source}<CostOffer {definition} source={submission.source} />{/key}
      {/if}
      {#if !arranging.wanted}
        {#if progress.record.attempts.length > 0 || progress.record.drafts}
          {#await import('./EarlierPrograms.svelte') then { default: EarlierPrograms }}
            <EarlierPrograms {progress} language={language.current} unlike={[source, starter]} />
          {/await}
        {/if}
      {/if}
    {/snippet}
  </Frame>
{/if}
