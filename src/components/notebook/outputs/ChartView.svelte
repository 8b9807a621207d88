<script lang="ts">
  import { download } from '$components/browser/files.ts';
  import Button from '$components/controls/Button.svelte';
  import type { ChartOutput } from '$lib/notebook/outputs.ts';
  import DrawnView from './DrawnView.svelte';
  import { svgOf } from './svg.ts';
  import type { Views } from './views.ts';

  let { output, views }: { output: ChartOutput; views?: Views } = $props();
  const isLive = !import.meta.env.SSR;

  async function save(): Promise<void> {
    const svg = await svgOf(output);
    if (svg) download('chart.svg', svg, 'image/svg+xml');
  }
</script>

<DrawnView {output} {views} />
{#if isLive}
  <div class="no-print"><Button label="Save as SVG" icon="save" look="quiet" onclick={save} /></div>
{/if}

<style>
  div {
    text-align: right;
  }
</style>
