<script lang="ts">
  import Button from '$components/controls/Button.svelte';
  import { keyNames } from '$lib/dungeons/dungeon.ts';
  import { findRoom, setToll, setWays, tollBetween, waysBetween } from '$lib/dungeons/edit-plan.ts';
  import type { Toll, Ways } from '$lib/dungeons/edit-plan.ts';
  import { directionBetween, type PlacedRoom } from '$lib/dungeons/floor-plan.ts';
  import KeysField from './KeysField.svelte';
  import type { DungeonEditor } from './editor.svelte.ts';

  let { editor }: { editor: DungeonEditor } = $props();
  const { plan, room } = $derived(editor);

  const WAYS = { none: 'wall', both: 'two-way', out: 'one-way, out', in: 'one-way, in' };
  const isNear = ({ name, at, exits }: PlacedRoom): boolean =>
    directionBetween(room.at, at) !== undefined ||
    exits.some(({ to }) => to === room.name) ||
    room.exits.some(({ to }) => to === name);
  const others = $derived(plan.rooms.filter((other) => other !== room));
  const distant = $derived(others.filter((other) => !isNear(other)));
  const strays = $derived(
    new Set(room.exits.map(({ to }) => to).filter((to) => to === room.name || !findRoom(plan, to))),
  );
  const known = $derived(keyNames(plan.rooms));

  const join = (other: string, ways: Ways): void =>
    editor.edit((plan) => setWays(plan, room.name, other, ways));
  const charge = (other: string, toll: Toll): void =>
    editor.edit((plan) => setToll(plan, room.name, other, toll));

  function dig(select: HTMLSelectElement): void {
    const { value } = select;
    select.selectedIndex = 0;
    join(value, 'both');
  }
</script>

<ul aria-label="Exits">
  {#each others.filter(isNear) as { name } (name)}
    {const ways = $derived(waysBetween(plan, room.name, name))}
    {const { spends, needs } = $derived(tollBetween(plan, room.name, name))}
    <li>
      <label class="way">
        <span>To {name}</span>
        <select aria-label="To {name}" bind:value={() => ways, (next) => join(name, next)}>
          {#each Object.entries(WAYS) as [value, text] (value)}<option {value}>
              {text}
            </option>{/each}
        </select>
      </label>
      {#if ways !== 'none'}
        <details>
          <summary>
            Door to {name}: {[...(spends ? ['a small key'] : []), ...needs].join(', ') || 'free'}
          </summary>
          <label class="inline-field">
            <input
              type="checkbox"
              bind:checked={() => spends, (spends) => charge(name, { spends })}
            />
            Spends a small key
          </label>
          <KeysField
            label="Needs all of"
            keys={needs}
            {known}
            onchange={(needs) => charge(name, { needs })}
          />
        </details>
      {/if}
    </li>
  {/each}
  {#each strays as to (to)}
    <li class="way">
      <span>To {to} ({to === room.name ? 'itself' : 'no such room'})</span>
      <Button label="Remove" onclick={() => join(to, 'none')} />
    </li>
  {/each}
</ul>
{#if distant.length > 0}
  <select aria-label="Dig a tunnel to" onchange={(event) => dig(event.currentTarget)}>
    <option value="" hidden disabled selected>Dig a tunnel to…</option>
    {#each distant as { name } (name)}<option value={name} translate="no">{name}</option>{/each}
  </select>
{/if}

<style>
  ul {
    margin: 0;
    padding: 0;
    font-size: 0.9rem;
    list-style: none;
  }
  li {
    padding: 0.3rem 0;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  .way {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    font-weight: 600;
  }
  .way select {
    flex: none;
  }
  summary {
    padding-block: 0.2rem;
    color: var(--ink-soft);
    cursor: pointer;
  }
</style>
