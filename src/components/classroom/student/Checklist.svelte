<script lang="ts">
  import type { Snippet } from 'svelte';
  import { describeWritten } from '$lib/exercise/how-written.ts';
  import type { PlacedExercise } from '$lib/outline.ts';
  import { percent } from '$lib/words.ts';
  import { sitePath } from '../../browser/address.ts';
  import Icon from '../../controls/Icon.svelte';
  import { KIND_NAMES } from '../../exercise/kinds.ts';
  import type { OwnSummary } from '../../progress/summaries.svelte.ts';

  interface Props {
    exercises: readonly PlacedExercise[];
    summaryOf?: (id: string) => OwnSummary;
    /** True if the exercises are on this very page. */
    here?: boolean;
    action?: Snippet<[PlacedExercise]>;
  }

  let { exercises, summaryOf, here = false, action }: Props = $props();
  const lessons = $derived([...new Set(exercises.map(({ lesson }) => lesson.path))]);
</script>

<div class="checklist">
  {#each lessons as path (path)}
    {const inLesson = $derived(exercises.filter(({ lesson }) => lesson.path === path))}
    <p>
      <a href={sitePath(path)} target={here ? '_blank' : undefined}>
        {inLesson[0].chapter.title}: {inLesson[0].lesson.title}
      </a>
    </p>
    <ul>
      {#each inLesson as exercise (exercise.id)}
        {const summary = $derived(summaryOf?.(exercise.id))}
        {const written = $derived(exercise.kind === 'code' ? summary?.written : undefined)}
        <li>
          <span class="tick" role="img" aria-label={summary?.finished ? 'Finished' : 'To do'}>
            {#if summary?.finished}<Icon name="check" />{/if}
          </span>
          <a href="{here ? '' : sitePath(path)}#{exercise.id}">
            {exercise.title}
            <small>{KIND_NAMES[exercise.kind]}{written && ` · ${describeWritten(written)}`}</small>
          </a>
          {#if summary?.attempts}<b>{percent(summary.best)}</b>{/if}
          {@render action?.(exercise)}
        </li>
      {/each}
    </ul>
  {/each}
</div>
