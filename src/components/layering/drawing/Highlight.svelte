<script lang="ts">
  import { outline } from '$components/layering/drawing/outline.ts';
  import type { Shape } from '$lib/layering/shape.ts';
  import { BACKING } from './fabrics.ts';

  let { shape }: { shape: Shape } = $props();
  const path = $derived(outline(shape));
</script>

<!-- Outlines one part of a picture, and dims the rest. -->
{#if path}
  <path d="M0 0h24v24H0z{path}" fill={BACKING} fill-rule="evenodd" opacity="0.45" />
  <path d={path} fill="none" stroke="#fff" stroke-width="0.22" stroke-linejoin="round" />
{/if}
