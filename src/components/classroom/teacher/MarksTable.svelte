<script lang="ts">
  import { describeExercise, describeMark } from '$lib/classroom/feedback.ts';
  import type { MarkedStudent } from '$lib/classroom/mark.ts';
  import { nameLanguages, type HowWritten } from '$lib/exercise/how-written.ts';
  import type { PlacedExercise } from '$lib/outline.ts';

  interface Props {
    exercises: readonly PlacedExercise[];
    students: readonly MarkedStudent[];
    onopen: (student: MarkedStudent, exerciseIndex?: number) => void;
  }

  let { exercises, students, onopen }: Props = $props();

  const WAY_NOTES: Record<HowWritten['way'], string> = {
    typed: '',
    'typed-after-lines': 'saw the lines',
    arranged: 'arranged',
  };

  // A big class arrives a few rows a frame, so that the page stays live.
  const CELLS_A_FRAME = 150;
  let frames = $state(1);
  const shown = $derived(
    students.slice(0, Math.ceil((frames * CELLS_A_FRAME) / (exercises.length + 2))),
  );
  $effect(() => {
    if (shown.length === students.length) return;
    const request = requestAnimationFrame(() => frames++);
    return () => cancelAnimationFrame(request);
  });
</script>

<div class="scroller">
  <table aria-label="Marks">
    <thead>
      <tr>
        <th scope="col">Student</th>
        <th scope="col">Total</th>
        {#each exercises as { id, title } (id)}<th scope="col" class="exercise-title">
            {title}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each shown as student, row (row)}
        <tr>
          <th scope="row">
            <button type="button" dir="auto" onclick={() => onopen(student)}>{student.name}</button>
            {#each student.flags as flag (flag)}<small>⚑ {flag}</small>{/each}
          </th>
          <td><b>{describeMark(student.total)}</b></td>
          {#each student.exercises as marked, index (index)}
            {const { summary, notMarked, written } = $derived(marked)}
            <td
              class={[
                summary.attempts > 0 &&
                  !notMarked.best &&
                  (summary.best === 1 ? 'full' : summary.best < 0.5 ? 'low' : 'part'),
              ]}
            >
              {#if summary.attempts > 0}
                <button
                  type="button"
                  title={describeExercise(marked)}
                  onclick={() => onopen(student, index)}
                >
                  {describeMark(notMarked.best ? undefined : summary.best)}{summary.revealed
                    ? '*'
                    : ''}
                  {#if written}
                    <small>{nameLanguages(written)} <b>{WAY_NOTES[written.way]}</b></small>
                  {/if}
                </button>
              {:else}–{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
<small>Each score is the student’s best. * The worked answer was seen. – Not tried.</small>

<style>
  .scroller {
    max-height: 80vh;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 0.8rem;
    background: var(--card);
  }
  table {
    width: 100%;
  }
  thead th {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--card);
    vertical-align: bottom;
  }
  tbody th {
    position: sticky;
    left: 0;
    min-width: min(13rem, 35vw);
    padding-block: 0;
    background: var(--card);
  }
  .exercise-title {
    min-width: 4.2rem;
    padding-inline: 0.3rem;
    font-size: 0.8rem;
    text-align: center;
  }
  td {
    padding: 0;
    border-left: 2px solid var(--card);
    text-align: center;
  }
  button {
    width: 100%;
    min-height: 2.3rem;
    padding: 0;
    border: 0;
    background: none;
    text-align: inherit;
    cursor: pointer;
    outline-offset: -3px;
  }
  button:hover,
  th button {
    text-decoration: underline;
  }
  td small {
    display: block;
    padding: 0 0.3rem 0.15rem;
    color: inherit;
    font-size: 0.75rem;
    line-height: 1.2;
  }
  th small {
    display: block;
    padding-bottom: 0.3rem;
    color: var(--rejected);
    font-weight: 400;
  }
  .full {
    background: var(--done-wash);
  }
  .part {
    background: var(--current-wash);
  }
  .low {
    background: var(--rejected-wash);
  }
  @media print {
    .scroller {
      max-height: none;
      overflow: visible;
    }
  }
</style>
