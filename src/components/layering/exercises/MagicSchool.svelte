<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { earliestTerms } from '$lib/layering/elsewhere/courses.ts';
  import { magicSchool } from '$lib/layering/exercises/magic-school.ts';
  import CourseBooks from '../drawing/elsewhere/CourseBooks.svelte';
</script>

<StepExercise definition={magicSchool}>
  {#snippet board({ instance, done, onPaper })}
    {const { names, needs, dreaded, offered } = $derived(instance)}
    <CourseBooks
      {names}
      {needs}
      terms={done.length > 0 && !onPaper ? earliestTerms(needs) : undefined}
      marked={[[], [dreaded], offered, done.slice(2)][done.length]}
    />
  {/snippet}
</StepExercise>
