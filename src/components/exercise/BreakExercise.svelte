<script lang="ts" generics="Instance, Build">
  import * as v from 'valibot';
  import { judgeBuild, replayBuilds, withTry } from '$lib/exercise/replay.ts';
  import { buildDraftName } from '$lib/progress/drafts.ts';
  import Button from '../controls/Button.svelte';
  import EarlierAttemptsOffer from './EarlierAttemptsOffer.svelte';
  import Frame from './Frame.svelte';
  import { getExerciseHost, type BreakView, type View } from './host.ts';
  import { ExerciseProgress } from './exercise-progress.svelte.ts';

  let view: BreakView<Instance, Build> = $props();
  const host = getExerciseHost();
  const progress = new ExerciseProgress(() => view, !host);
  const { definition, editor, failure } = $derived(progress.view);

  const instance = $derived(definition.generate(progress.seed));
  const { tries } = $derived(progress.attempt);
  const draftName = $derived(buildDraftName(progress.seed, definition.revision));
  const draft = $derived(progress.draft(draftName) ?? tries.at(-1)?.move);
  const build = $derived(
    v.is(definition.build, draft) ? (draft as Build) : definition.start(instance),
  );
  const isChecked = $derived(JSON.stringify(tries.at(-1)?.move) === JSON.stringify(build));
  const verdict = $derived(isChecked ? judgeBuild(definition, instance, build) : undefined);

  function change(next: Build): void {
    if (progress.ready && v.is(definition.build, next)) progress.setDraft(draftName, next);
  }

  function check(): void {
    if (isChecked) return;
    progress.update((attempt) => {
      const tries = withTry(attempt, build, judgeBuild(definition, instance, build));
      const latest = replayBuilds(definition, instance, tries.slice(-1));
      return {
        tries,
        score: Math.max(attempt.score, latest.score),
        finished: attempt.finished || latest.finished,
      };
    });
  }
</script>

{#if host}
  {@render host()(view as View)}
{:else}
  <Frame
    {definition}
    {progress}
    {verdict}
    finished={tries.some(({ mistake }) => !mistake)}
    prompt={definition.prompt(instance)}
    hints={definition.hints(instance)}
  >
    {@render editor({ instance, build, change })}
    {#snippet actions()}<Button
        label="Check"
        icon="check"
        look="primary"
        onclick={check}
      />{/snippet}
    {#snippet workedAnswer()}
      {definition.describe(instance, definition.modelBuild(instance))}
      <Button label="Load it" onclick={() => change(definition.modelBuild(instance))} />
    {/snippet}
    {#snippet outcome()}
      {#if verdict?.right}{@render failure?.({ instance, build })}{/if}
      <EarlierAttemptsOffer view={view as View} record={progress.record} />
    {/snippet}
  </Frame>
{/if}
