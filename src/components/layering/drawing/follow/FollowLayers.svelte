<script lang="ts">
  import type { RunProps } from '$components/trace/follower.ts';
  import FollowFrame from '$components/trace/FollowFrame.svelte';
  import { tableOf, type Deck } from '$lib/layering/deck.ts';
  import { sequenceInHand } from '$lib/layering/follow/scene.ts';
  import { blamePattern } from '$lib/layering/follow/went-wrong.ts';
  import { layeringWorld } from '$lib/layering/follow/world.ts';
  import type { Sequence } from '$lib/layering/table.ts';
  import { blamedAt } from '$lib/program-trace/follow/blame.ts';
  import { FollowedRun } from '$lib/program-trace/follow/run.ts';
  import DeckProvider from '../DeckProvider.svelte';
  import LayersScene from './LayersScene.svelte';

  interface Props extends RunProps {
    deck: Deck;
    /** The program's first arguments. */
    sequences: readonly Sequence[];
    isFlat?: boolean;
    /** The right layers, in an exercise, so that a pattern in the wrong one is marked. */
    expected?: readonly Sequence[];
  }

  let { reader, state: now, source, deck, sequences, isFlat, expected }: Props = $props();
  const run = $derived(
    new FollowedRun(
      reader,
      layeringWorld({ sequences, patterns: tableOf(deck).length, isFlat }),
      source,
    ),
  );
  const blame = $derived(expected && blamePattern({ deck, sequence: sequences[0] }, expected, run));
  const levels = $derived(
    1 + Math.max(0, ...run.answer.partsAt(reader.at(reader.length - 1)).map(({ level }) => level)),
  );
</script>

<DeckProvider {deck}>
  <FollowFrame {run} {now}>
    {#snippet children(scene, tallest)}
      <LayersScene
        sequence={sequences[sequenceInHand(reader, now, sequences.length)]}
        {levels}
        {tallest}
        {scene}
        fault={blamedAt(blame, now.index)}
      />
    {/snippet}
  </FollowFrame>
</DeckProvider>
