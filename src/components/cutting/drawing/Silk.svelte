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
      [-0.27, 0.07, '5 3'],
      [0.27, 0.07, '5 3'],
    ],
    [[0, 0.55, '2 6']],
    [
      [-0.24, 0.1, 'none'],
      [0.24, 0.1, 'none'],
    ],
    [
      [-0.13, 0.26, '5 5'],
      [0.13, 0.26, '0 5 5 0'],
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
      stroke-opacity="0.55"
      stroke-width={width * height}
      stroke-dasharray={dashes}
    />
  {/each}
{/if}
