<script lang="ts">
  import { ribbonColour, ribbonOutline, ribbonThread } from './ribbon-shape.ts';

  interface Props {
    left: number;
    right: number;
    height: number;
    /** Picks the colour and the weave. */
    index: number;
  }

  let { left, right, height, index }: Props = $props();

  /** Each thread: its place across the ribbon and its width, as shares of the height; its dashes. */
  const WEAVES: [number, number, string][][] = [
    [
      [-0.27, 0.07, '4 3'],
      [0.27, 0.07, '4 3'],
    ],
    [[0, 0.3, '0 9']],
    [
      [-0.24, 0.1, '999'],
      [0.24, 0.1, '999'],
    ],
    [
      [-0.2, 0.17, '0 10'],
      [0.2, 0.17, '0 5 0 5'],
    ],
  ];
</script>

<path d={ribbonOutline(left, right, height)} fill={ribbonColour(index)} />
{#if height > 8 && right - left > 14}
  {#each WEAVES[index % WEAVES.length] as [across, width, dashes] (across)}
    <path
      d={ribbonThread(left + 6, right - 6, height, across * height)}
      fill="none"
      stroke="#fff"
      stroke-opacity="0.62"
      stroke-linecap="round"
      stroke-width={width * height}
      stroke-dasharray={dashes}
    />
  {/each}
{/if}
