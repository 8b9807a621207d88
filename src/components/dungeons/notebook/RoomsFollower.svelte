<script lang="ts">
  import type { RunProps } from '$components/trace/follower.ts';
  import type { FloorPlan } from '$lib/dungeons/floor-plan.ts';
  import FollowRooms from '../drawing/follow/FollowRooms.svelte';

  let { data, reader, state, source }: RunProps & { data: { plan: FloorPlan; walks: boolean } } =
    $props();
</script>

<FollowRooms plans={[data.plan]} walks={data.walks} {reader} {state} {source} />
