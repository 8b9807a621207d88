<script lang="ts">
  import Stage from '$components/drawing/Stage.svelte';
  import type { RunProps } from '$components/trace/follower.ts';
  import { toJson } from '$lib/program-trace/values.ts';
  import { tileName } from '$lib/tiles/algorithms/find-tile.ts';
  import { uncutParts, type Part } from '$lib/tiles/algorithms/share-out.ts';
  import type { PictureName } from '$lib/tiles/examples/pictures.ts';
  import { callsOnTree } from '$lib/tiles/follow/tree-calls.ts';
  import { contains } from '$lib/tiles/rect.ts';
  import { count } from '$lib/words.ts';
  import CallTree, { type CallState } from '../calls/CallTree.svelte';
  import Finger from '../calls/Finger.svelte';
  import PartsPicture from '../calls/PartsPicture.svelte';
  import TileNames from '../calls/TileNames.svelte';
  import Ring from '../cycles/Ring.svelte';
  import { builtIn } from '../picture/picture.svelte.ts';
  import { fit, inView } from '../view.ts';

  interface Props extends RunProps {
    picture: PictureName;
    parts: readonly Part[];
    /** Left out for a swipe. */
    x?: number;
    y: number;
  }

  let { reader, state: now, picture, parts, x, y }: Props = $props();

  const tiles = $derived(uncutParts(parts));
  const held = $derived(callsOnTree(parts, now, reader));
  const running = $derived(held.at(-1));
  /** The names that the running call is returning, or else has in its lists. */
  const named = $derived(
    (now.event === 'return'
      ? [now.value ?? null]
      : [...now.frames[now.frames.length - 1].variables.values()]
    ).flatMap((value) => toJson(value, now)),
  );
  const label = $derived(
    running
      ? `The running call holds the part of ${count(running.share, 'tile')} at (${running.x}, ${running.y}). The stack holds ${count(held.length, 'call')}.`
      : 'No call holds a node.',
  );

  function stateOf(part: Part): CallState {
    if (part === running) return 'current';
    if (held.includes(part)) return 'waiting';
    return part.share === 1 && named.includes(tileName(parts, part)) ? 'done' : 'plain';
  }
</script>

<Stage {label} height={290} narrowHeight={270}>
  {#snippet children({ width, height })}
    {const view = $derived(fit(parts[0], { x: 0, y: 3, width, height: height * 0.54 }))}
    {const top = $derived(view.y + view.height + 6)}
    <PartsPicture
      picture={builtIn(picture)}
      {view}
      parts={tiles}
      faded={tiles.filter((tile) => running && !contains(running, tile))}
      thickness={1.6}
    />
    {#if running}<Ring around={inView(view, running)} mark="current" />{/if}
    <Finger {view} {x} {y} />
    <TileNames {parts} {view} lit={named} />
    <CallTree
      {parts}
      box={{ x: 0, y: top, width, height: height - top }}
      {stateOf}
      textOf={(part) => (part.share === 1 ? tileName(parts, part) : undefined)}
    />
  {/snippet}
</Stage>
