<script lang="ts">
  import { OWN_ROW } from '$lib/classroom/book/identify.ts';
  import Button from '../../controls/Button.svelte';

  interface Props {
    /** Each row's name, by its id. */
    labels: ReadonlyMap<string, string>;
    /** The row that has the work now. */
    rowId: string;
    label: string;
    /** Adds the choice that it is nobody else's. */
    ownRow?: string;
    onchoose: (rowId: string) => void;
  }

  let { labels, rowId, label, ownRow, onchoose }: Props = $props();
  let chosen = $state('');
</script>

<select aria-label={label} bind:value={chosen}>
  <option value="">{label}</option>
  {#each labels as [id, name] (id)}
    {#if id !== rowId}<option value={id} translate="no">{name}</option>{/if}
  {/each}
  {#if ownRow}<option value={OWN_ROW}>{ownRow}</option>{/if}
</select>
{#if chosen}<Button label="Pair them" look="primary" onclick={() => onchoose(chosen)} />{/if}
