<script lang="ts">
  import type { RunProps } from '$components/trace/follower.ts';
  import type { Deck } from '$lib/layering/deck.ts';
  import type { Sequence } from '$lib/layering/table.ts';
  import FollowLayers from '../drawing/follow/FollowLayers.svelte';

  let { data, reader, state, source }: RunProps & { data: { deck: Deck; sequences: Sequence[] } } =
    $props();
</script>

<FollowLayers deck={data.deck} sequences={data.sequences} {reader} {state} {source} />
