<script lang="ts">
  import type { Room } from '$lib/dungeons/dungeon.ts';
  import type { Adventurer } from '$lib/dungeons/adventurer.ts';
  import { SMALL_KEY_STYLE, type KeyStyle } from './key-style.ts';
  import Key from './Key.svelte';
  import Padlock from './Padlock.svelte';

  interface Props {
    room: Room;
    /** The width to share out. */
    width: number;
    styles: ReadonlyMap<string, KeyStyle>;
    adventurer: Partial<Adventurer>;
  }

  let { room, width, styles, adventurer }: Props = $props();

  const MOST_OF_A_KIND = 4;
  const things = $derived([
    ...room.locked.slice(0, MOST_OF_A_KIND).map((key) => ({ kind: 'lock', key })),
    ...room.keys.slice(0, MOST_OF_A_KIND).map((key) => ({ kind: 'key', key })),
    ...Array.from({ length: Math.min(MOST_OF_A_KIND, room.smallKeys ?? 0) }, () => ({
      kind: 'small-key',
      key: '',
    })),
    ...(room.goal ? [{ kind: 'goal', key: '' }] : []),
  ]);
  const scale = $derived(Math.min(1, width / (things.length * 25)));
</script>

{#each things as { kind, key }, index (index)}
  <g
    class="glide"
    style:transform="scale({scale}) translate({(index - (things.length - 1) / 2) * 25}px)"
    data-mark={kind}
  >
    {#if kind === 'lock'}
      <Padlock style={styles.get(key)} open={adventurer.openRooms?.has(room.name)} />
    {:else if kind === 'goal'}
      <path class="crown" d="M-9 7-11-6-5-1 0-9 5-1 11-6 9 7z" />
    {:else}
      {const isTaken = $derived(
        kind === 'key' ? adventurer.keys?.has(key) : adventurer.emptied?.has(room.name),
      )}
      <g
        class="glide"
        style:opacity={isTaken ? 0 : 1}
        style:transform={isTaken ? 'translateY(-18px) scale(1.6)' : 'rotate(-18deg)'}
      >
        <Key style={kind === 'key' ? styles.get(key) : SMALL_KEY_STYLE} />
      </g>
    {/if}
  </g>
{/each}
