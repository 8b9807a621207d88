<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    accept?: string;
    multiple?: boolean;
    /** Called for files that are chosen, dropped anywhere on the page or pasted. */
    onfiles: (files: File[]) => void;
    children?: Snippet;
  }

  let { label, accept, multiple = false, onfiles, children }: Props = $props();
  let over = $state(false);

  function take(event: Event, files: FileList | null | undefined): void {
    over = false;
    if (!files?.length) return;
    event.preventDefault();
    onfiles([...files]);
  }

  function ondragover(event: DragEvent): void {
    over = event.dataTransfer?.types.includes('Files') ?? false;
    if (over) event.preventDefault();
  }

  function onpaste(event: ClipboardEvent): void {
    // A spreadsheet copies its cells both as text and as a picture.
    const isText = event.clipboardData?.types.includes('text/plain');
    if (!(isText && event.target instanceof HTMLTextAreaElement)) {
      take(event, event.clipboardData?.files);
    }
  }
</script>

<svelte:document
  {ondragover}
  {onpaste}
  ondragleave={() => (over = false)}
  ondrop={(event) => take(event, event.dataTransfer?.files)}
/>

<div class={['file-drop', { over }]}>
  <label class="button">
    <Icon name="open" />{label}
    <input
      class="visually-hidden"
      type="file"
      {accept}
      {multiple}
      onchange={(event) => {
        take(event, event.currentTarget.files);
        event.currentTarget.value = '';
      }}
    />
  </label>
  <span>
    {#if children}{@render children()}{:else}or drop it on this page{/if}
  </span>
</div>
