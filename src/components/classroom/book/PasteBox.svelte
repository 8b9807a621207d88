<script lang="ts">
  import Button from '../../controls/Button.svelte';

  let { isOpen, onpaste }: { isOpen: boolean; onpaste: (text: string) => void } = $props();
  let pasted = $state('');

  function send(): void {
    onpaste(pasted);
    pasted = '';
  }
</script>

<details class="folded" open={isOpen}>
  <summary>Paste hand-ins as text</summary>
  <div class="stack">
    <textarea
      translate="no"
      aria-label="Or paste hand-ins, as many as you like"
      placeholder="As many as you like"
      rows={pasted ? 4 : 1}
      bind:value={pasted}></textarea>
    {#if pasted.trim()}
      <div><Button label="Mark the pasted text" look="primary" onclick={send} /></div>
    {/if}
  </div>
</details>
