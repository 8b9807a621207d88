<script lang="ts">
  import type { Language } from '$lib/exercise/program.ts';
  import { earlierPrograms, type EarlierProgram } from '$lib/progress/earlier-work.ts';
  import Code from '../code/Code.svelte';
  import Button from '../controls/Button.svelte';
  import EarlierWork from './EarlierWork.svelte';
  import type { ExerciseProgress } from './exercise-progress.svelte.ts';

  interface Props {
    progress: ExerciseProgress;
    language: Language;
    /** Texts that are not worth offering: the one in the editor, and the starting code. */
    unlike: readonly string[];
  }

  let { progress, language, unlike }: Props = $props();
  const items = $derived(
    earlierPrograms(progress.record, language).filter(({ source }) => !unlike.includes(source)),
  );

  function restore(source: string, { currentTarget, detail }: MouseEvent): void {
    // The second click of a double click would swap the two texts back.
    if (detail > 1) return;
    const exercise = (currentTarget as HTMLElement).closest('[data-exercise]');
    progress.restoreDraft(language, source);
    exercise?.querySelector('.code-cell')?.scrollIntoView({ block: 'nearest' });
  }

  const label = ({ kind, attempt }: EarlierProgram): string =>
    ({
      'last-pass': 'Your last passing program',
      displaced: 'Another version that you typed',
      passed: `Attempt ${attempt}: passed`,
      failed: `Attempt ${attempt}: did not pass`,
    })[kind];
</script>

<EarlierWork {items} {label}>
  {#snippet show({ source })}
    <div class="program code-cell"><Code source={source.trimEnd()} {language} /></div>
    <div class="row">
      <Button label="Put it in the editor" onclick={(event) => restore(source, event)} />
      <small>What is in the editor now will be kept here.</small>
    </div>
  {/snippet}
</EarlierWork>
