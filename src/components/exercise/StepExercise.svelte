<script lang="ts" generics="Instance, Move">
  import { tick } from 'svelte';
  import { replaySteps, withTry } from '$lib/exercise/replay.ts';
  import Button from '../controls/Button.svelte';
  import EarlierAttemptsOffer from './EarlierAttemptsOffer.svelte';
  import Frame from './Frame.svelte';
  import { getExerciseHost, type StepView, type View } from './host.ts';
  import { ExerciseProgress } from './exercise-progress.svelte.ts';
  import WorkedSteps from './WorkedSteps.svelte';

  let view: StepView<Instance, Move> = $props();
  const host = getExerciseHost();
  const progress = new ExerciseProgress(() => view, !host);
  const { definition, board, afterwards } = $derived(progress.view);
  let question: HTMLElement | undefined = $state();

  const instance = $derived(definition.generate(progress.seed));
  const { judged, done, finished } = $derived(
    replaySteps(definition, instance, progress.attempt.tries),
  );
  const latest = $derived(judged.at(-1));
  const wrong = $derived(latest?.verdict.right === false ? latest.move : undefined);

  // A verdict stays up beside the next question, so it says which answer it is about.
  const verdict = $derived.by(() => {
    if (!latest || finished) return latest?.verdict;
    const { right, message } = latest.verdict;
    const lead = right ? `Answer ${done.length}: ` : 'Not quite. ';
    return { ...latest.verdict, message: lead + message };
  });

  async function answer(move: Move): Promise<void> {
    const step = done.length;
    progress.update((attempt) => {
      if (finished || done.length !== step) return {};
      const tries = withTry(attempt, move, definition.judge(instance, done, move));
      const replay = replaySteps(definition, instance, tries);
      return { tries, score: replay.score, finished: replay.finished };
    });
    await tick();
    // The control that was just used may be gone, and the keyboard's place with it.
    if (document.activeElement === document.body) question?.focus({ preventScroll: true });
  }
</script>

{#if host}
  {@render host()(view as View)}
{:else}
  <Frame
    {definition}
    {progress}
    {finished}
    prompt={definition.prompt(instance)}
    {verdict}
    step={done.length}
    hints={finished ? [] : definition.hints(instance, done)}
  >
    <p class="question" tabindex="-1" aria-live="polite" bind:this={question}>
      {finished ? 'Finished.' : definition.question(instance, done)}
    </p>
    {#if finished && afterwards}
      {@render afterwards({ instance, done })}
    {:else}
      {@render board({ instance, done, wrong, answer: finished ? undefined : answer })}
    {/if}
    {#if !finished && definition.choices}
      <div class="row choices" role="group" aria-label="Answers">
        {#each definition.choices(instance, done) as choice, index (index)}
          <Button
            label={definition.describe(instance, done, choice)}
            onclick={() => answer(choice)}
          />
        {/each}
      </div>
    {/if}
    {#snippet workedAnswer()}<WorkedSteps {definition} {instance} {done} />{/snippet}
    {#snippet outcome()}<EarlierAttemptsOffer
        view={view as View}
        record={progress.record}
      />{/snippet}
  </Frame>
{/if}
