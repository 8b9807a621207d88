<script lang="ts">
  import { onMount } from 'svelte';
  import Button from './Button.svelte';

  interface Props {
    label: string;
    text: string;
    /** Copies as soon as the box appears, for when a button has just asked for it. */
    immediately?: boolean;
    rows?: number;
  }

  let { label, text, immediately = false, rows = 2 }: Props = $props();
  let field: HTMLTextAreaElement;
  let outcome: { text: string; copied: boolean } | undefined = $state.raw();

  async function copy(): Promise<void> {
    // The text may change while the clipboard is being written.
    const wanted = text;
    field.select();
    try {
      await navigator.clipboard.writeText(wanted);
      outcome = { text: wanted, copied: true };
    } catch {
      // Plain HTTP has no clipboard API.
      outcome = { text, copied: document.execCommand('copy') };
    }
  }

  onMount(() => void (immediately && copy()));
</script>

<div class="copy-box">
  <label class="field">
    {label}
    <textarea translate="no" readonly {rows} value={text} bind:this={field}></textarea>
  </label>
  <div class="row">
    <Button label="Copy" onclick={copy} />
    <span role="status">
      {#if outcome?.text === text}{outcome.copied ? 'Copied.' : 'Select the text and copy it.'}{/if}
    </span>
  </div>
</div>
