<script lang="ts">
  import type { Component } from 'svelte';
  import { setExerciseHost, type View } from './host.ts';

  let { Exercise, onview }: { Exercise: Component; onview: (view: View) => void } = $props();
  setExerciseHost(() => report);
</script>

{#snippet report(view: View)}{onview(view)}{/snippet}

<Exercise />
