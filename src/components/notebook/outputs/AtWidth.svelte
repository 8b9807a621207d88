<script lang="ts">
  import { setContext, untrack, type Snippet } from 'svelte';
  import { UNMEASURED_WIDTH } from '$components/drawing/unmeasured-width.ts';

  let { width, children }: { width: number; children: Snippet } = $props();
  setContext(
    UNMEASURED_WIDTH,
    untrack(() => width),
  );
</script>

{@render children()}
