<script lang="ts">
  import Stage from '$components/drawing/Stage.svelte';
  import { stacksDrawing } from '$lib/layering/notebook/drawings.ts';
  import { describePicture } from '$lib/layering/picture.ts';
  import DeckProvider from '../drawing/DeckProvider.svelte';
  import StackPicture from '../drawing/StackPicture.svelte';

  let { data }: { data: unknown } = $props();

  const [CAPTION, LONGEST_CAPTION] = [24, 12];
  const { deck, stacks } = $derived(stacksDrawing.read(data));
  const label = $derived(
    stacks.map((each) => `A picture: ${describePicture(deck, each)}.`).join(' '),
  );
  const caption = (sequence: readonly number[]): string =>
    sequence.length * stacks.length > LONGEST_CAPTION
      ? `${sequence.length} patterns`
      : sequence.join(', ');
</script>

<DeckProvider {deck}>
  <Stage {label} height={240} narrowHeight={stacks.length > 1 ? 170 : 220}>
    {#snippet children({ width, height })}
      {const lane = $derived(width / stacks.length)}
      {const size = $derived(Math.min(lane - 8, height - CAPTION))}
      {#each stacks as sequence, side (side)}
        <StackPicture {sequence} {size} x={(side + 0.5) * lane - size / 2} />
        <text x={(side + 0.5) * lane} y={size + 18} text-anchor="middle">{caption(sequence)}</text>
      {/each}
    {/snippet}
  </Stage>
</DeckProvider>
