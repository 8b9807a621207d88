<script lang="ts">
  import { onMount } from 'svelte';
  import Message from '$components/controls/Message.svelte';
  import Figure from '$components/figure/Figure.svelte';
  import type { Linkable } from '$components/figure/link.ts';
  import { fewestCuts } from '$lib/cutting/algorithms/fewest-cuts.ts';
  import { FIRST_LEVEL } from '$lib/cutting/examples/levels.ts';
  import { levelSchema } from '$lib/cutting/level.ts';
  import { few } from '$lib/cutting/narrate/phrases.ts';
  import { checked } from '$lib/schema.ts';
  import { count } from '$lib/words.ts';
  import { marksOf } from '../drawing/marks.ts';
  import { exampleLevel, lastGame, levelForm } from '../input/level-input.ts';
  import InputSettings from '$components/figure/InputSettings.svelte';
  import Pin from '$components/figure/Pin.svelte';
  import SegmentEditor from '../input/SegmentEditor.svelte';

  let level = $state.raw(FIRST_LEVEL);
  onMount(() => (level = lastGame()?.puzzle ?? level));
  const { cuts } = $derived(fewestCuts(level));

  const link: Linkable = {
    save: () => level,
    restore: (state) => void (level = checked(levelSchema, state, 'This link')),
  };
</script>

<Figure
  id="cutting-drag"
  title="The cuts follow"
  caption="Drag a segment by its middle or by either tip, or pick one and use the buttons. The cuts are made again after every change."
  {link}
>
  <Pin>
    <SegmentEditor
      segments={level}
      cuts={marksOf(cuts)}
      height={320}
      compactHeight={300}
      fewest={1}
      onchange={(next) => (level = next)}
    />
    <Message text="{count(cuts.length, 'cut')}: at {few(cuts)}." />
  </Pin>
  <InputSettings
    input={level}
    example={exampleLevel}
    form={levelForm}
    onchange={(next) => (level = next)}
  />
</Figure>
