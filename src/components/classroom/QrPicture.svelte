<script lang="ts">
  import type { QrCode } from '$lib/classroom/setting/qr-code.ts';

  let { code, width }: { code: QrCode; width: number } = $props();
</script>

<svg
  viewBox="0 0 {code.size} {code.size}"
  {width}
  role="img"
  aria-label="The link as a QR code"
  shape-rendering="crispEdges"
>
  <rect width="100%" height="100%" fill="white" /><path d={code.path} fill="black" />
</svg>

<style>
  svg {
    display: block;
    flex: none;
    forced-color-adjust: none;
  }
</style>
