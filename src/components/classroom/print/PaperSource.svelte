<script lang="ts">
  import { onMount } from 'svelte';
  import { assignmentName } from '$lib/classroom/assignment-name.ts';
  import { readAssignmentLink } from '$lib/classroom/assignment.ts';
  import type { Assignment } from '$lib/classroom/model.ts';
  import { explain } from '$lib/input-error.ts';
  import { placeExercises, type Outline, type OutlineChapter } from '$lib/outline.ts';
  import Message from '../../controls/Message.svelte';
  import LinkField from '../book/LinkField.svelte';
  import { rememberedAssignments } from '../teacher/remembered-assignments.ts';

  interface Props {
    outline: Outline;
    /** Undefined while a link is awaited. */
    source: OutlineChapter | Assignment | undefined;
  }

  let { outline, source = $bindable() }: Props = $props();
  let assignments: Assignment[] = $state.raw([]);
  let problem: string | undefined = $state();
  const keyOf = (each: Props['source']): string =>
    each ? `${'lessons' in each ? '' : '#'}${each.id}` : '';

  function choose(key: string): void {
    source = [...outline, ...assignments].find((each) => keyOf(each) === key);
    problem = undefined;
  }

  const readLink = (link: string): Assignment =>
    readAssignmentLink(link, placeExercises(outline).values());

  function take(linked: Assignment): void {
    assignments = [linked, ...assignments.filter(({ id }) => id !== linked.id)];
    choose(keyOf(linked));
  }

  function followAddress(): void {
    try {
      if (location.hash.startsWith('#a=')) take(readLink(location.href));
    } catch (error) {
      [source, problem] = [undefined, explain(error)];
    }
  }

  onMount(() => {
    assignments = rememberedAssignments();
    const wanted = new URLSearchParams(location.search).get('chapter');
    source = outline.find(({ id }) => id === wanted) ?? outline[0];
    followAddress();
  });
</script>

<svelte:window onhashchange={followAddress} />

<label class="field">
  Chapter or assignment
  <select bind:value={() => keyOf(source), choose}>
    <optgroup label="Chapters">
      {#each outline as chapter (chapter.id)}
        <option value={keyOf(chapter)}>{chapter.title}</option>
      {/each}
    </optgroup>
    <optgroup label="Assignments">
      {#each assignments as each (each.id)}
        <option value={keyOf(each)}>{assignmentName(each, assignments)}</option>
      {/each}
      <option value="">Another, by its link…</option>
    </optgroup>
  </select>
</label>
{#if !source}<LinkField label="The assignment’s link" required {readLink} onlink={take} />{/if}
<Message text={problem} tone="wrong" />
