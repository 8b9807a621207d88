<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { OwnQuestion } from '$lib/classroom/questions/question.ts';
  import ViewById from '../embed/ViewById.svelte';
  import AtRevision from '../exercise/AtRevision.svelte';
  import { setExerciseHost, type View } from '../exercise/host.ts';
  import WithQuestionView from './questions/WithQuestionView.svelte';

  interface Props {
    id: string;
    /** Undefined means the first, as in stored data. */
    revision: number | undefined;
    /** If the id is that of a teacher's own question, which must not be a written one. */
    question?: OwnQuestion;
    show: Snippet<[View]>;
  }

  let { id, revision, question, show }: Props = $props();
  setExerciseHost(() => revised);
</script>

{#snippet revised(view: View)}<AtRevision {view} {revision} children={show} />{/snippet}

{#if question}<WithQuestionView {question} {show} />{:else}<ViewById {id} />{/if}
