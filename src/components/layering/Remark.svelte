<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Message from '$components/controls/Message.svelte';

  let message: ComponentProps<typeof Message> = $props();
</script>

<!-- Tall enough for the longest remark, so that the figure keeps its height. -->
<div class="remark"><Message {...message} /></div>

<style>
  .remark {
    display: grid;
    min-height: 4rem;
    font-size: 0.95rem;
  }
  .remark :global(.message) {
    align-items: center;
  }
  @container panel (width < 30rem) {
    .remark {
      min-height: 5.2rem;
    }
  }
</style>
