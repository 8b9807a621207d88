<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isOwnId } from '$lib/classroom/questions/question.ts';
  import { countPoints, pointsOutOf } from '$lib/classroom/rule-words.ts';
  import type { ItemPoints } from '$lib/classroom/total.ts';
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
    /** The assignment's, if the teacher set any. */
    points?: Readonly<Record<string, number>>;
    /** What each has earned under an assignment's rules. Without these it is the best score. */
    items?: readonly ItemPoints[];
    /** True if the exercises are on this very page. */
    here?: boolean;
    action?: Snippet<[PlacedExercise]>;
  }

  let { exercises, summaryOf, points, items, here = false, action }: Props = $props();
  const lessons = $derived([...new Set(exercises.map(({ lesson }) => lesson.path))]);

  function scoreOf(id: string, summary: OwnSummary | undefined): string {
    const item = items?.find((each) => each.id === id);
    if (!summary?.attempts) return points ? countPoints(points[id] ?? 1) : '';
    if (!item) return percent(summary.best);
    if (item.isPending) return 'Not marked yet';
    return points ? pointsOutOf(item) : percent(item.points);
  }
</script>

<div class="checklist">
  {#each lessons as path (path)}
    {const inLesson = $derived(exercises.filter(({ lesson }) => lesson.path === path))}
    <p>
      {#if isOwnId(inLesson[0].id)}
        {inLesson[0].lesson.title}
      {:else}
        <a href={sitePath(path)} target={here ? '_blank' : undefined}>
          {inLesson[0].chapter.title}: {inLesson[0].lesson.title}
        </a>
      {/if}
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
          {#if summary?.attempts}<b>{scoreOf(exercise.id, summary)}</b>{:else if points}<small>
              {scoreOf(exercise.id, summary)}
            </small>{/if}
          {@render action?.(exercise)}
        </li>
      {/each}
    </ul>
  {/each}
</div>
