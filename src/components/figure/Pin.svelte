<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<!-- The part of a figure that a phone keeps in view. Anywhere else these boxes are not laid out. -->
<div class="pin"><div class="pinned">{@render children()}</div></div>
