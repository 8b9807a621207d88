<script lang="ts">
  import { splitKeys } from '$lib/dungeons/edit-plan.ts';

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
    value={keys.join(', ')}
    onchange={(event) => onchange(splitKeys(event.currentTarget.value))}
  />
</label>
<datalist {id}>
  {#each known as key (key)}<option value={key}></option>{/each}
</datalist>
