<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Message from '../controls/Message.svelte';

  /** `long` is for a remark that can take four lines on a phone. */
  let { long = false, ...message }: ComponentProps<typeof Message> & { long?: boolean } = $props();
</script>

<!-- A figure's one sentence, with room held for it so that the figure keeps its height. -->
<div class={['game-status', { long }]}><Message {...message} /></div>
