<script lang="ts">
  import type { Notebook } from '$lib/notebook/notebook.ts';
  import { shortTokenOf } from '$lib/notebook/storage/link.ts';
  import Button from '../../controls/Button.svelte';
  import CopyBox from '../../controls/CopyBox.svelte';
  import Message from '../../controls/Message.svelte';
  import { notebookPath } from '../address.ts';

  interface Props {
    notebook: Notebook;
    name: string;
    onsave: () => void;
    onprint: () => void;
  }

  let { notebook, name, onsave, onprint }: Props = $props();
  const token = $derived(shortTokenOf(notebook, name));
</script>

{#if token}
  <CopyBox label="Link" text={location.origin + notebookPath('link', token)} immediately />
  <small>The link holds the cells and data as they are now. A file holds the outputs too.</small>
{:else}
  <Message text="This notebook is too large for a link. Save it as a file, and send that." />
{/if}
<div class="row">
  <Button
    label="Save as a file"
    icon="save"
    look={token ? undefined : 'primary'}
    onclick={onsave}
  />
  <Button label="Print" onclick={onprint} />
</div>
