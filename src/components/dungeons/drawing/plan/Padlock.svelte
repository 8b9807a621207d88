<script lang="ts">
  import type { KeyStyle } from './key-style.ts';

  let { style, open = false }: { style?: KeyStyle; open?: boolean } = $props();
</script>

<g class="glide" opacity={open ? 0.55 : 1}>
  <path
    class="glide"
    d="M-4.5-3v-3.5a4.5 4.5 0 0 1 9 0V-3"
    style:transform={open ? 'translate(8px, -1px)' : 'none'}
    fill="none"
    stroke={style?.colour}
    stroke-width="2.4"
  />
  <rect
    x="-8"
    y="-4"
    width="16"
    height="14"
    rx="2.5"
    fill={open ? 'var(--card)' : style?.colour}
    stroke={style?.colour}
    stroke-width="1.5"
  />
  <path
    d={style?.shape}
    transform="translate(0 3) scale(.85)"
    fill={open ? style?.colour : 'var(--card)'}
  />
</g>
