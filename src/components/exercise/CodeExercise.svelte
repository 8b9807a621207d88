<script lang="ts" generics="Input">
  import { untrack } from 'svelte';
  import { latestProgram, programsOf } from '$lib/exercise/program-tries.ts';
  import { right, wrong } from '$lib/exercise/types.ts';
  import Code from '../code/Code.svelte';
  import CodeCell from '../code/CodeCell.svelte';
  import FixOffer from '../code/FixOffer.svelte';
  import { language } from '../code/language.svelte.ts';
  import LanguageChoice from '../code/LanguageChoice.svelte';
  import { Run, type Tools } from '../code/run.svelte.ts';
  import RunStatus from '../code/RunStatus.svelte';
  import Button from '../controls/Button.svelte';
  import EarlierPrograms from './EarlierPrograms.svelte';
  import { ExerciseProgress } from './exercise-progress.svelte.ts';
  import Frame from './Frame.svelte';
  import { getExerciseHost, type CodeView, type View } from './host.ts';
  import type { Outcome, Submission } from './run-exercise.ts';

  let view: CodeView<Input> = $props();
  const { definition } = $derived(view);
  const host = getExerciseHost();
  const progress = new ExerciseProgress(
    untrack(() => definition.id),
    !host,
  );

  const { prompt, starter, solution, hints } = $derived(definition.languages[language.current]);
  const draft = $derived(
    progress.draft(language.current) ?? latestProgram(progress.record, language.current),
  );
  const source = $derived(typeof draft === 'string' ? draft : starter);
  const submission: Submission = $derived({
    source,
    language: language.current,
    seed: progress.seed,
  });
  const { tries } = $derived(progress.attempt);
  const edit = (text: string): void => progress.setDraft(language.current, text);

  const run = new Run<Outcome<Input> & { tools: Tools }>(() => JSON.stringify(submission));
  const { grade, fault, traced } = $derived<Outcome<Input>>(run.result ?? {});
  let example = 0;

  const verdict = $derived.by(() => {
    if (grade) return grade.verdict;
    if (fault) return wrong(fault.kind, fault.message);
    const hasPassed = programsOf(tries).some((tried) => tried.passed && tried.source === source);
    return hasPassed && !run.running ? right('This program passed every test.') : undefined;
  });

  function runTests(): void {
    const submitted = submission;
    void run.start(async (tools, runJob) => ({
      tools,
      ...(await tools.runTests(view, submitted, progress, runJob)),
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
    finished={tries.some(({ mistake }) => !mistake)}
  >
    <div class="code-head"><LanguageChoice /></div>
    <CodeCell {source} {starter} faultLine={fault?.line} onchange={edit} onrun={runTests} />
    {#snippet actions()}
      <Button
        label="Run the tests"
        icon="play"
        look="primary"
        data-run
        disabled={run.running}
        onclick={runTests}
      />
      <Button label="Step through" icon="steps" disabled={run.running} onclick={stepThrough} />
    {/snippet}
    {#snippet workedAnswer()}<Code
        source={solution.trimEnd()}
        language={language.current}
      />{/snippet}
    {#snippet outcome()}
      <RunStatus {run} />
      <FixOffer {fault} onchange={edit} />
      {#if run.result}
        {const { RunOutcome } = $derived(run.result.tools)}
        {#key traced}<RunOutcome {view} outcome={run.result} onanother={stepThroughAnother} />{/key}
      {/if}
      <EarlierPrograms {progress} language={language.current} unlike={[source, starter]} />
    {/snippet}
  </Frame>
{/if}
