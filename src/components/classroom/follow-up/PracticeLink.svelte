<script lang="ts">
  import type { Snippet } from 'svelte';
  import { qrCodeOf } from '$lib/classroom/setting/qr-code.ts';
  import QrPicture from '../QrPicture.svelte';

  interface Props {
    link: string;
    /** The side of one of the code's squares, in pixels. */
    square: number;
    children: Snippet;
  }

  let { link, square, children }: Props = $props();
  const code = $derived(qrCodeOf(link));
</script>

<div class="practice">
  {#if code}<QrPicture {code} width={code.size * square} />{/if}
  <div>
    {@render children()}
    <a href={link} target="_blank" translate="no">{link}</a>
  </div>
</div>

<style>
  .practice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem 1rem;
    break-inside: avoid;
  }
  .practice > :global(svg) {
    max-width: 100%;
  }
  .practice > div {
    flex: 1 1 14rem;
    min-width: 0;
  }
  a {
    display: block;
    margin-top: 0.3rem;
    font-size: 0.8rem;
    overflow-wrap: anywhere;
  }
</style>
