<script lang="ts">
  import type { InsertionStep } from '$lib/tiles/algorithms/insertion-sort.ts';
  import type { PictureName } from '$lib/tiles/examples/pictures.ts';
  import RowBoard from './RowBoard.svelte';

  interface Props {
    picture: PictureName;
    step: InsertionStep;
    strings?: boolean;
  }

  let { picture, step, strings = false }: Props = $props();
</script>

<RowBoard
  {picture}
  row={step.row}
  height={strings ? 150 : 300}
  {strings}
  marks={step.place === undefined ? {} : { [step.place]: 'current' }}
  fadedFrom={step.taken}
  seamless={step.label === 'done'}
/>
