<script lang="ts">
  import type { Snippet } from 'svelte';
  import ViewById from '../embed/ViewById.svelte';
  import AtRevision from '../exercise/AtRevision.svelte';
  import { setExerciseHost, type View } from '../exercise/host.ts';

  interface Props {
    id: string;
    /** Undefined means the first, as in stored data. */
    revision: number | undefined;
    show: Snippet<[View]>;
  }

  let { id, revision, show }: Props = $props();
  setExerciseHost(() => revised);
</script>

{#snippet revised(view: View)}<AtRevision {view} {revision} children={show} />{/snippet}

<ViewById {id} />
