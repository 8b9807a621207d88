<script lang="ts" generics="Input">
  import { untrack } from 'svelte';
  import { latestProgram } from '$lib/exercise/program-tries.ts';
  import { right } from '$lib/exercise/types.ts';
  import CodeCell from '../code/CodeCell.svelte';
  import { Run } from '../code/run.svelte.ts';
  import Button from '../controls/Button.svelte';
  import EarlierPrograms from './EarlierPrograms.svelte';
  import Frame from './Frame.svelte';
  import { getExerciseHost, type CodeView, type View } from './host.ts';
  import { ExerciseProgress } from './exercise-progress.svelte.ts';

  let view: CodeView<Input> = $props();
  const { definition } = $derived(view);
  const host = getExerciseHost();
  const progress = new ExerciseProgress(
    untrack(() => definition.id),
    !host,
  );

  const { tries } = $derived(progress.attempt);
  const draft = $derived(
    progress.draft('javascript') ?? latestProgram(progress.record, 'javascript'),
  );
  const source = $derived(
    typeof draft === 'string' ? draft : definition.languages.javascript.starter,
  );
  const passed = $derived(tries.filter(({ mistake }) => !mistake));

  const run = new Run(
    () => `${progress.seed} ${source}`,
    async (tools) => ({ tools, grade: await tools.submit(definition, progress, source) }),
  );
  const earlierPass = $derived(
    passed.some(({ move }) => move === source)
      ? right('This program passed every test.')
      : undefined,
  );
  const edit = (text: string): void => progress.setDraft('javascript', text);
</script>

{#if host}
  {@render host()(view as View)}
{:else}
  <Frame
    {definition}
    {progress}
    verdict={run.problem ?? run.result?.grade.verdict ?? earlierPass}
    finished={passed.length > 0}
    prompt={definition.languages.javascript.prompt}
    hints={definition.languages.javascript.hints}
  >
    <CodeCell
      {source}
      starter={definition.languages.javascript.starter}
      onchange={edit}
      onrun={run.start}
    />
    {#snippet actions()}
      <Button
        label={run.running ? 'Running…' : 'Run the tests'}
        icon="play"
        look="primary"
        disabled={run.running}
        onclick={run.start}
      />
    {/snippet}
    {#snippet workedAnswer()}<pre>{definition.languages.javascript.solution}</pre>{/snippet}
    {#snippet outcome()}
      {#if run.result}
        {const { Failure } = $derived(run.result.tools)}
        <Failure {view} grade={run.result.grade} />
      {/if}
      <EarlierPrograms
        {progress}
        language="javascript"
        unlike={[source, definition.languages.javascript.starter]}
      />
    {/snippet}
  </Frame>
{/if}
