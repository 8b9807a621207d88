<script lang="ts">
  import type { Dungeon } from '$lib/dungeons/dungeon.ts';
  import { keyStyles } from '../plan/key-style.ts';
  import Key from '../plan/Key.svelte';

  let { plan, held }: { plan: Dungeon; held: ReadonlySet<string> } = $props();
  const MOST_KEYS = 8;
  const styles = $derived([...keyStyles(plan)].slice(0, MOST_KEYS));
</script>

{#each styles as [name, style] (name)}
  {const label = $derived(held.has(name) ? `${name}: held` : `${name}: not held`)}
  <svg
    class={{ held: held.has(name) }}
    width="32"
    height="22"
    viewBox="-16 -11 32 22"
    role="img"
    aria-label={label}
  >
    <title>{label}</title>
    <rect class="glide" x="-15" y="-10" width="30" height="20" rx="10" />
    <g class="glide"><Key {style} /></g>
  </svg>
{/each}

<style>
  svg {
    flex: none;
  }
  rect {
    fill: transparent;
    stroke: var(--line-strong);
    stroke-dasharray: 3 2;
  }
  g {
    opacity: 0.35;
    transform: scale(0.8);
  }
  .held rect {
    fill: var(--done-wash);
    stroke: var(--done);
    stroke-dasharray: none;
  }
  .held g {
    opacity: 1;
    transform: scale(0.95);
  }
</style>
