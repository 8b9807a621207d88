<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import type { Exercise, Verdict } from '$lib/exercise/types.ts';
  import { summarise } from '$lib/progress/record.ts';
  import { count, percent } from '$lib/words.ts';
  import Button from '../controls/Button.svelte';
  import Message from '../controls/Message.svelte';
  import Panel from '../figure/Panel.svelte';
  import { ignoreRepeatedPresses } from './repeated-presses.ts';
  import { KIND_NAMES } from './kinds.ts';
  import Prompt from './Prompt.svelte';
  import type { ExerciseProgress } from './exercise-progress.svelte.ts';

  interface Props {
    definition: Pick<Exercise, 'id' | 'title' | 'kind' | 'teacherWords'>;
    progress: ExerciseProgress;
    prompt: string;
    verdict: Verdict | undefined;
    finished: boolean;
    /** The hints for the step that the learner is at. */
    hints: readonly string[];
    step?: number;
    /** Shown after the score. */
    note?: string;
    children: Snippet;
    workedAnswer: Snippet;
    actions?: Snippet;
    /** What follows from the verdict. */
    outcome?: Snippet;
  }

  let {
    definition,
    progress,
    prompt,
    verdict,
    finished,
    hints,
    step = 0,
    note,
    children,
    workedAnswer,
    actions,
    outcome,
  }: Props = $props();

  const { id, title, kind, teacherWords } = $derived(definition);
  const { attempt } = $derived(progress);
  const summary = $derived(summarise(progress.record));
  const hintsRead = $derived(finished ? 0 : Math.min(attempt.hints[step] ?? 0, hints.length));
  const stakes = $derived(progress.stakes(kind === 'code'));
  const cost = $derived(
    stakes.beforeAnswer ??
      (kind === 'code'
        ? 'Seeing the answer is noted beside your score.'
        : 'After you see the answer, only “Another one” earns more credit.'),
  );

  onMount(() =>
    ignoreRepeatedPresses(() =>
      [progress.instanceKey, attempt.tries.length, step, hintsRead, attempt.revealed].join(),
    ),
  );

  const accepts = (loss?: string): boolean => !loss || confirm(`${loss} Go ahead?`);

  function help(): void {
    if (hintsRead === hints.length && !accepts(stakes.beforeAnswer)) return;
    progress.update(({ hints: read }) => {
      if (hintsRead === hints.length) return { revealed: true };
      const length = Math.max(read.length, step + 1);
      return { hints: Array.from({ length }, (_, at) => (read[at] ?? 0) + Number(at === step)) };
    });
  }
</script>

<section
  {id}
  class="figure exercise"
  data-exercise={id}
  data-kind={kind}
  data-finished={finished || undefined}
>
  <Panel {id} {title} ready={progress.ready}>
    {#snippet badge()}<span class="kind">{KIND_NAMES[kind]}</span>{/snippet}
    {#if stakes.notice}<p class="stakes" role="note">{stakes.notice}</p>{/if}
    {#if !progress.problem}
      {#if teacherWords}<p class="prompt own-words" dir="auto">{teacherWords}</p>{/if}
      <p class="prompt"><Prompt text={prompt} /></p>
      {#key progress.instanceKey}{@render children()}{/key}
    {/if}
    <Message
      text={progress.problem ?? verdict?.message}
      tone={verdict?.right ? 'right' : 'wrong'}
    />
    <div class="hints" aria-live="polite">
      {#each hints.slice(0, hintsRead) as hint, index (index)}
        <p><b>Hint {index + 1}.</b> <Prompt text={hint} /></p>
      {/each}
      {#if attempt.revealed}
        <div><b>Worked answer.</b> {@render workedAnswer()}</div>
      {/if}
      {#if !finished && !stakes.isClosed && (attempt.revealed || hintsRead === hints.length)}<small>
          {cost}
        </small>{/if}
    </div>
    <div class="settings">
      {#if !progress.problem}{@render actions?.()}{/if}
      <Button
        label={hintsRead < hints.length || finished ? 'Hint' : 'Show the answer'}
        icon="hint"
        disabled={finished || attempt.revealed || !!progress.problem}
        onclick={help}
      />
      {#if teacherWords === undefined}
        <Button
          label="Another one"
          icon="dice"
          onclick={() => accepts(stakes.beforeAnother) && progress.another()}
        />
      {/if}
      <span class="score" aria-live="polite">
        {#if summary.attempts > 0}
          {#if summary.best !== attempt.score}This one {percent(attempt.score)} ·{/if}
          <b>{stakes.earned ?? `Best ${percent(summary.best)}`}</b>
          · {count(summary.attempts, 'attempt')}{summary.revealed ? ' · answer seen' : ''}
          {note && `· ${note}`}
        {:else}
          Not tried yet
        {/if}
      </span>
    </div>
    {@render outcome?.()}
  </Panel>
</section>
