<script lang="ts">
  import { BARE, MUD, STAIRS } from '$lib/dungeons/painted-floor.ts';

  /** What lies in a passage that runs from left to right, in a box 26 long and 20 wide. */
  let { cost }: { cost: number } = $props();
</script>

{#if cost > MUD + 1}
  <path d="M0-13V13" stroke="#fff6e6" stroke-width="5" />
  <path d="M0-13V13" stroke="#c2342d" stroke-width="5" stroke-dasharray="3" />
  <path d="M-4.5-15h9v4h-9zM-4.5 11h9v4h-9z" fill="#c2342d" stroke="#5a1410" />
  <circle r="8.5" fill="#ffd04d" stroke="#8a5c00" stroke-width="1.4" />
{:else if cost > STAIRS}
  <path
    d="M-13-2c-2-6 4-9 8-7 4-3 9-2 11 0 6-1 9 4 7 8 2 6-3 11-8 9-4 3-9 3-11 0-6 1-9-5-7-10z"
    fill="#7a4d22"
    stroke="#4f2f10"
  />
  <path d="M-10-3a1.6 1.6 0 1 0 .1 0M8.5 2a2 2 0 1 0 .1 0M6-6h3" fill="none" stroke="#c79a62" />
{:else if cost > BARE}
  <g stroke="#4a5a72" stroke-width="0.7">
    <path d="M-13-10h5.2v20H-13z" fill="#e4ebf3" />
    <path d="M-7.8-10h5.2v20H-7.8z" fill="#c9d4e2" />
    <path d="M-2.6-10h5.2v20H-2.6z" fill="#aebdd0" />
    <path d="M2.6-10h5.2v20H2.6z" fill="#93a5bd" />
    <path d="M7.8-10H13v20H7.8z" fill="#7b8faa" />
  </g>
{/if}
