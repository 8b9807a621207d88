<script lang="ts">
  import type { RunProps } from '$components/trace/follower.ts';
  import type { Shuffle } from '$lib/tiles/algorithms/cycles.ts';
  import FollowSwaps from '../drawing/follow/FollowSwaps.svelte';

  let { data, reader, state, source }: RunProps & { data: Shuffle } = $props();
</script>

<FollowSwaps shows={data} {reader} {state} {source} />
