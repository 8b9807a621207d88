<script lang="ts">
  import type { RunProps } from '$components/trace/follower.ts';
  import type { Level } from '$lib/cutting/level.ts';
  import FollowCuts from '../drawing/follow/FollowCuts.svelte';

  let { data, reader, state, source }: RunProps & { data: Level } = $props();
</script>

<FollowCuts level={data} {reader} {state} {source} />
