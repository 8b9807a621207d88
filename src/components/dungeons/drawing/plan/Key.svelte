<script lang="ts">
  import type { KeyStyle } from './key-style.ts';

  let { style }: { style?: KeyStyle } = $props();
</script>

<g stroke={style?.colour} stroke-linejoin="round" stroke-linecap="round">
  <path d="M-3 0H11M10.5 0v4.5M6.5 0v3.5" stroke-width="2.6" fill="none" />
  <path d={style?.shape} transform="translate(-6.5)" stroke-width="2.5" fill={style?.colour} />
  <circle cx="-6.5" r="1.7" fill="var(--card)" stroke="none" />
</g>
