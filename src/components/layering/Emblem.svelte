<script lang="ts">
  import { CLASSIC } from '$lib/layering/deck.ts';
  import DeckProvider from './drawing/DeckProvider.svelte';
  import StackPicture from './drawing/StackPicture.svelte';
</script>

<svg viewBox="0 0 400 300" aria-hidden="true">
  <DeckProvider deck={CLASSIC}>
    <g transform="rotate(-13 95 170)">
      <StackPicture sequence={[2, 6]} x={24} y={84} size={150} />
    </g>
    <g transform="rotate(13 305 170)">
      <StackPicture sequence={[3, 4]} x={226} y={84} size={150} />
    </g>
    <rect x="86" y="31" width="228" height="228" rx="13" fill="var(--card)" />
    <StackPicture sequence={[2, 3, 5, 6, 1]} x={90} y={35} size={220} />
  </DeckProvider>
</svg>
