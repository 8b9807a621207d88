<script lang="ts">
  import type { Dungeon } from '$lib/dungeons/dungeon.ts';
  import type { Adventurer } from '$lib/dungeons/adventurer.ts';
  import { keyStyles, SMALL_KEY_STYLE } from './key-style.ts';
  import Key from './Key.svelte';

  let { plan, adventurer }: { plan: Dungeon; adventurer?: Partial<Adventurer> } = $props();

  const styles = $derived(keyStyles(plan));
  const hasSmallKeys = $derived(plan.rooms.some((room) => room.smallKeys));
  const entries = $derived([
    ...[...styles].map(([name, style]) => ({ name, style, held: adventurer?.keys?.has(name) })),
    ...(hasSmallKeys
      ? [
          {
            name:
              adventurer?.smallKeys === undefined
                ? 'small key'
                : `small keys: ${adventurer.smallKeys}`,
            style: SMALL_KEY_STYLE,
            held: Boolean(adventurer?.smallKeys),
          },
        ]
      : []),
  ]);
</script>

{#if entries.length > 0}
  <ul class="plan-strip" aria-label="Keys">
    {#each entries as { name, style, held }, index (index)}
      <li class={{ held }} data-name={styles.has(name) ? name : undefined}>
        <svg width="24" height="16" viewBox="-14 -8 28 16" aria-hidden="true"><Key {style} /></svg>
        {name}
        {#if adventurer?.keys}
          <b role="img" aria-label="held" style:visibility={held ? undefined : 'hidden'}>✓</b>
        {/if}
      </li>
    {/each}
  </ul>
{/if}
