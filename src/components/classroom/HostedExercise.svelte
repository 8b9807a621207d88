<script lang="ts">
  import type { Snippet } from 'svelte';
  import ViewById from '../embed/ViewById.svelte';
  import { setExerciseHost, type View } from '../exercise/host.ts';

  let { id, show }: { id: string; show: Snippet<[View]> } = $props();
  setExerciseHost(() => show);
</script>

<ViewById {id} />
