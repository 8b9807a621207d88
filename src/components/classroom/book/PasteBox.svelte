<script lang="ts">
  import Button from '../../controls/Button.svelte';

  let { onpaste }: { onpaste: (text: string) => void } = $props();
  let pasted = $state('');

  function send(): void {
    onpaste(pasted);
    pasted = '';
  }
</script>

<div class="stack">
  <label class="field">
    Or paste hand-ins, as many as you like
    <textarea rows={pasted ? 4 : 1} bind:value={pasted}></textarea>
  </label>
  {#if pasted.trim()}
    <div><Button label="Mark the pasted text" look="primary" onclick={send} /></div>
  {/if}
</div>
