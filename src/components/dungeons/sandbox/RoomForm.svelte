<script lang="ts">
  import Button from '$components/controls/Button.svelte';
  import { keyNames, MAX_SMALL_KEYS } from '$lib/dungeons/dungeon.ts';
  import { deleteRoom, moveRoom, renameRoom } from '$lib/dungeons/edit-plan.ts';
  import { changeRoom, COMPASS, type PlacedRoom } from '$lib/dungeons/floor-plan.ts';
  import { InputError } from '$lib/input-error.ts';
  import KeysField from './KeysField.svelte';
  import type { DungeonEditor } from './editor.svelte.ts';

  let { editor }: { editor: DungeonEditor } = $props();
  const { plan, room } = $derived(editor);
  const known = $derived(keyNames(plan.rooms));

  const change = (part: Partial<PlacedRoom>): void =>
    editor.edit((plan) => changeRoom(plan, room.name, part));
  const rename = (name: string): void =>
    editor.edit((plan) => renameRoom(plan, room.name, name), name);

  function setSmallKeys(smallKeys: number): void {
    editor.edit((plan) => {
      if (!Number.isInteger(smallKeys) || smallKeys < 0 || smallKeys > MAX_SMALL_KEYS) {
        throw new InputError(`Small keys must be a whole number from 0 to ${MAX_SMALL_KEYS}.`);
      }
      return changeRoom(plan, room.name, { smallKeys });
    });
  }
</script>

<!-- Text that was refused must not follow the selection into another room. -->
{#key String(room.at)}
  <div class="fields">
    <label class="field">
      Name
      <input
        type="text"
        autocapitalize="off"
        value={room.name}
        onchange={(event) => rename(event.currentTarget.value.trim())}
      />
    </label>
    <label class="field">
      Small keys here
      <input
        type="number"
        min="0"
        max={MAX_SMALL_KEYS}
        value={room.smallKeys ?? 0}
        onchange={(event) => setSmallKeys(Number(event.currentTarget.value))}
      />
    </label>
    <KeysField label="Keys here" keys={room.keys} {known} onchange={(keys) => change({ keys })} />
    <KeysField
      label="Locked with"
      keys={room.locked}
      {known}
      onchange={(locked) => change({ locked })}
    />
  </div>
{/key}
<small>
  Put commas between keys, and "quotation marks" round a name with a comma in it. Any one of a
  lock’s keys opens it.
</small>
<div class="row">
  <Button
    label="Start here"
    aria-pressed={plan.start === room.name}
    onclick={() =>
      plan.start === room.name || editor.edit((plan) => ({ ...plan, start: room.name }))}
  />
  <Button
    label="Goal"
    aria-pressed={room.goal === true}
    onclick={() => change({ goal: !room.goal })}
  />
  <Button
    label="Delete room"
    icon="close"
    onclick={() => editor.edit((plan) => deleteRoom(plan, room.name))}
  />
</div>
<div class="row">
  Move
  {#each COMPASS as [side, [dx, dy]], turn (side)}
    <span style:--turn="{turn * 90 - 90}deg">
      <Button
        label="Move {side}"
        icon="forward"
        iconOnly
        onclick={() =>
          editor.edit((plan) => moveRoom(plan, room.name, [room.at[0] + dx, room.at[1] + dy]))}
      />
    </span>
  {/each}
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.4rem 0.5rem;
  }
  span :global(.icon) {
    transform: rotate(var(--turn));
  }
</style>
