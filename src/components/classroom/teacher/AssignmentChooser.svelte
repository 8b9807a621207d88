<script lang="ts">
  import { onMount } from 'svelte';
  import { readAssignmentLink } from '$lib/classroom/assignment.ts';
  import { assignmentName } from '$lib/classroom/assignment-name.ts';
  import type { Assignment } from '$lib/classroom/model.ts';
  import { explain } from '$lib/input-error.ts';
  import { placeExercises, type Outline } from '$lib/outline.ts';
  import Message from '../../controls/Message.svelte';
  import { rememberedAssignments } from './remembered-assignments.ts';

  let {
    outline,
    assignment = $bindable(),
  }: { outline: Outline; assignment: Assignment | undefined } = $props();
  let known: Assignment[] = $state.raw([]);
  let problem: string | undefined = $state();

  function follow(link: string): void {
    problem = undefined;
    if (!link.trim()) return;
    try {
      const linked = readAssignmentLink(link, placeExercises(outline).values());
      const own = known.find(({ id }) => id === linked.id);
      if (!own) known = [linked, ...known];
      assignment = own ?? linked;
    } catch (error) {
      problem = explain(error);
    }
  }

  onMount(() => {
    known = rememberedAssignments();
    assignment = known[0];
    if (location.hash.startsWith('#a=')) follow(location.href);
  });
</script>

<label class="field">
  Assignment
  <select bind:value={assignment}>
    {#each known as each (each.id)}
      <option value={each}>{assignmentName(each, known)}</option>
    {:else}
      <option value={undefined}>None has been made in this browser</option>
    {/each}
  </select>
</label>
<label class="field">
  Or paste your assignment’s link
  <input type="text" spellcheck="false" oninput={(event) => follow(event.currentTarget.value)} />
</label>
<Message text={problem} tone="wrong" />
