<script lang="ts">
  import {
    childrenOf,
    deepest,
    stackAt,
    type CallStep,
    type Part,
  } from '$lib/tiles/algorithms/share-out.ts';
  import { count } from '$lib/words.ts';
  import Stage from '$components/drawing/Stage.svelte';
  import Ring from '../cycles/Ring.svelte';
  import type { Picture } from '../picture/picture.svelte.ts';
  import { fit, inView } from '../view.ts';
  import CallStack from './CallStack.svelte';
  import CallTree, { type CallState } from './CallTree.svelte';
  import { withStack } from './layout.ts';
  import PartsPicture from './PartsPicture.svelte';

  let { picture, step }: { picture: Picture; step: CallStep } = $props();
  const { label, parts, started, running } = $derived(step);
  const stack = $derived(stackAt(parts, running));
  const isCut = (part: Part): boolean =>
    part.share > 1 && part.id < started && !(part === running && label === 'call');
  const onBoard = $derived(
    [parts[0], ...parts.filter(isCut).flatMap((part) => childrenOf(parts, part))].filter(
      (part) => !isCut(part),
    ),
  );
  const isFinished = (part: Part): boolean =>
    part.id < started && (part !== running || label === 'base');

  function stateOf(part: Part): CallState {
    if (part === running) return 'current';
    if (stack.includes(part)) return 'waiting';
    return part.id < started ? 'done' : 'later';
  }
</script>

<Stage
  label="The picture is in {count(
    onBoard.length,
    'part',
  )}. From the bottom, the stack holds calls for {stack.map(({ share }) => share).join(', ')}."
  height={400}
  narrowHeight={326}
>
  {#snippet children(stage)}
    {const panes = $derived(withStack(stage, 0.58))}
    {const view = $derived(fit(parts[0], panes.picture))}
    <PartsPicture
      {picture}
      {view}
      parts={onBoard}
      faded={onBoard.filter((part) => !isFinished(part))}
    />
    <Ring around={inView(view, running)} mark="current" />
    <CallStack
      {picture}
      size={parts[0]}
      calls={stack.map((part) => ({ part, text: `n = ${part.share}` }))}
      room={deepest(parts) + 1}
      box={panes.stack}
    />
    <CallTree {parts} box={panes.tree} {stateOf} />
  {/snippet}
</Stage>
