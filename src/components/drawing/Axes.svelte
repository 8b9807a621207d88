<script lang="ts" module>
  export interface Axis {
    title: string;
    /** Each tick's position in pixels, and its text. */
    ticks: readonly (readonly [number, string])[];
  }

  export interface Plot {
    left: number;
    right: number;
    top: number;
    bottom: number;
  }

  /** The area that is left for a chart's marks once the axes have their room. */
  export function plotArea(width: number, height: number, left = 48): Plot {
    return { left, right: width - 16, top: 30, bottom: height - 44 };
  }
</script>

<script lang="ts">
  let { plot, x, y }: { plot: Plot; x: Axis; y: Axis } = $props();
</script>

<g class="axes" aria-hidden="true">
  <text class="title" x="0" y="14">{y.title}</text>
  {#each y.ticks as [position, text], index (index)}
    <line x1={plot.left} x2={plot.right} y1={position} y2={position} />
    <text x={plot.left - 6} y={position + 4} text-anchor="end">{text}</text>
  {/each}
  <line class="base" x1={plot.left} x2={plot.right} y1={plot.bottom} y2={plot.bottom} />
  {#each x.ticks as [position, text], index (index)}
    <text x={position} y={plot.bottom + 17} text-anchor="middle">{text}</text>
  {/each}
  <text class="title" x={(plot.left + plot.right) / 2} y={plot.bottom + 38} text-anchor="middle">
    {x.title}
  </text>
</g>
