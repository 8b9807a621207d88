<script lang="ts">
  import type { Assignment } from '$lib/classroom/model.ts';
  import { dueInWords } from './assigned.ts';

  let { assignment }: { assignment: Pick<Assignment, 'title' | 'note' | 'due'> } = $props();
</script>

<h2 dir="auto">{assignment.title}</h2>
{#if assignment.due}<p><b>Due {dueInWords(assignment.due)}</b></p>{/if}
{#if assignment.note}<p dir="auto" style:white-space="pre-wrap">{assignment.note}</p>{/if}
