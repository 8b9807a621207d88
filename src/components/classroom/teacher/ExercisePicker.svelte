<script lang="ts">
  import type { Outline, OutlineExercise } from '$lib/outline.ts';
  import { KIND_NAMES } from '../../exercise/kinds.ts';

  let { outline, chosen = $bindable() }: { outline: Outline; chosen: readonly string[] } = $props();

  function set(ids: readonly string[], on: boolean): void {
    const others = chosen.filter((id) => !ids.includes(id));
    chosen = on ? [...others, ...ids] : others;
  }
</script>

{#snippet tick(exercises: readonly OutlineExercise[], text: string, aside: string)}
  {const ids = $derived(exercises.map(({ id }) => id))}
  {const ticked = $derived(ids.filter((id) => chosen.includes(id)).length)}
  <label>
    <input
      type="checkbox"
      checked={ticked === ids.length}
      indeterminate={ticked > 0 && ticked < ids.length}
      onchange={(event) => set(ids, event.currentTarget.checked)}
    />
    <span>{text} <small>{aside}</small></span>
  </label>
{/snippet}

{#each outline as chapter (chapter.id)}
  {const lessons = $derived(chapter.lessons.filter(({ exercises }) => exercises.length > 0))}
  {const all = $derived(lessons.flatMap(({ exercises }) => exercises))}
  <div class="chapter">
    {@render tick(all, chapter.title, `whole chapter, ${all.length} exercises`)}
    <details>
      <summary>Lessons and exercises in {chapter.title}</summary>
      {#each lessons as lesson (lesson.path)}
        <div class="lesson">
          {@render tick(lesson.exercises, lesson.title, `${lesson.minutes} minutes`)}
          {#each lesson.exercises as exercise (exercise.id)}
            {@render tick([exercise], exercise.title, KIND_NAMES[exercise.kind])}
          {/each}
        </div>
      {/each}
    </details>
  </div>
{/each}

<style>
  .chapter {
    padding: 0.4rem 0.9rem;
    border: 1px solid var(--line);
    border-radius: 0.8rem;
    background: var(--card);
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding-block: 0.35rem;
    cursor: pointer;
  }
  .chapter > label,
  .lesson > label:first-child {
    font-weight: 700;
  }
  .lesson {
    margin-block: 0.3rem 0.6rem;
  }
  .lesson > label:not(:first-child),
  details {
    margin-left: 1.75rem;
  }
  small {
    font-weight: 400;
  }
  summary {
    padding-block: 0.2rem 0.3rem;
    color: var(--ink-soft);
    font-size: 0.9rem;
    cursor: pointer;
  }
</style>
