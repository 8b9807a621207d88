<script lang="ts">
  import { joinKeys, splitKeys } from '$lib/dungeons/read/key-list.ts';

  interface Props {
    label: string;
    keys: readonly string[];
    /** The keys that the dungeon already has, to pick from. */
    known: readonly string[];
    onchange: (keys: string[]) => void;
  }

  let { label, keys, known, onchange }: Props = $props();
  const id = $props.id();
</script>

<label class="field">
  {label}
  <input
    type="text"
    list={id}
    placeholder="none"
    autocapitalize="off"
    value={joinKeys(keys)}
    onchange={(event) => onchange(splitKeys(event.currentTarget.value, known))}
  />
</label>
<datalist {id}>
  {#each known as key (key)}<option value={joinKeys([key])}></option>{/each}
</datalist>
