<script lang="ts">
  import {
    exercisesByTopic,
    placeExercises,
    type Outline,
    type OutlineExercise,
    type PlacedExercise,
  } from '$lib/outline.ts';
  import { count } from '$lib/words.ts';
  import Choice from '../../controls/Choice.svelte';
  import { KIND_NAMES } from '../../exercise/kinds.ts';

  let { outline, chosen = $bindable() }: { outline: Outline; chosen: readonly string[] } = $props();
  let view: 'chapter' | 'topic' = $state('chapter');
  const placed = $derived([...placeExercises(outline).values()]);

  function set(ids: readonly string[], on: boolean): void {
    const others = chosen.filter((id) => !ids.includes(id));
    chosen = on ? [...others, ...ids] : others;
  }
</script>

{#snippet tick(exercises: readonly OutlineExercise[], text: string, aside: string, note = '')}
  {const ids = $derived(exercises.map(({ id }) => id))}
  {const ticked = $derived(ids.filter((id) => chosen.includes(id)).length)}
  <label>
    <input
      type="checkbox"
      checked={ticked === ids.length}
      indeterminate={ticked > 0 && ticked < ids.length}
      onchange={(event) => set(ids, event.currentTarget.checked)}
    />
    <span>
      {text} <small>{aside}</small>
      {#if note}<small class="note">{note}</small>{/if}
    </span>
  </label>
{/snippet}

{#snippet byLesson(exercises: readonly PlacedExercise[], namesChapter: boolean)}
  {#each [...new Set(exercises.map(({ lesson }) => lesson))] as lesson (lesson.path)}
    {const own = $derived(exercises.filter((exercise) => exercise.lesson === lesson))}
    {const place = $derived(namesChapter ? own[0].chapter.title : `${lesson.minutes} minutes`)}
    <div class="lesson">
      {@render tick(own, lesson.title, lesson.further ? `${place}, goes further` : place)}
      {#each own as exercise (exercise.id)}
        {@render tick([exercise], exercise.title, KIND_NAMES[exercise.kind], exercise.teaches)}
      {/each}
    </div>
  {/each}
{/snippet}

<Choice
  label="Pick"
  hideLabel
  bind:value={view}
  options={[
    ['chapter', 'By chapter'],
    ['topic', 'By topic'],
  ]}
/>
{#if view === 'chapter'}
  {#each outline as chapter (chapter.id)}
    {const all = $derived(placed.filter((exercise) => exercise.chapter === chapter))}
    {const core = $derived(all.filter(({ lesson }) => !lesson.further))}
    <div class="group">
      <div class="ticks">
        {@render tick(all, chapter.title, `whole chapter, ${count(all.length, 'exercise')}`)}
        {#if core.length < all.length}
          {@render tick(core, 'The core', `of ${chapter.title}, ${count(core.length, 'exercise')}`)}
        {/if}
      </div>
      <details>
        <summary>Lessons and exercises in {chapter.title}</summary>
        {@render byLesson(all, false)}
      </details>
    </div>
  {/each}
{:else}
  <div class="group">
    {#each exercisesByTopic(placed) as { topic, exercises } (topic.id)}
      <div class="topic">
        {@render tick(exercises, topic.name, '')}
        <details>
          <summary aria-label="{count(exercises.length, 'exercise')} on {topic.name}">
            {count(exercises.length, 'exercise')}
          </summary>
          {@render byLesson(exercises, true)}
        </details>
      </div>
    {/each}
  </div>
{/if}

<style>
  .group {
    padding: 0.4rem 0.9rem;
    border: 1px solid var(--line);
    border-radius: 0.8rem;
    background: var(--card);
  }
  .ticks {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    column-gap: 1rem;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding-block: 0.35rem;
    cursor: pointer;
  }
  input {
    flex: none;
  }
  .ticks > label:first-child,
  .topic > label,
  .lesson > label:first-child {
    font-weight: 700;
  }
  .topic {
    position: relative;
  }
  .topic + .topic {
    border-top: 1px solid var(--line);
  }
  .topic > label {
    margin-right: 6.8rem;
    padding-block: 0.55rem;
  }
  .topic summary {
    position: absolute;
    top: 0;
    right: 0;
    width: 6.6rem;
    padding-block: 0.6rem;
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
  .note {
    display: block;
    line-height: 1.3;
  }
  summary {
    padding-block: 0.2rem 0.3rem;
    color: var(--ink-soft);
    font-size: 0.9rem;
    cursor: pointer;
  }
</style>
