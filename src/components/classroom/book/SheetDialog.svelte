<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../../controls/Button.svelte';

  let { label, onclose, children }: { label: string; onclose: () => void; children: Snippet } =
    $props();
</script>

<dialog
  class="sheet-dialog no-print"
  aria-label={label}
  {onclose}
  {@attach (dialog) => dialog.showModal()}
>
  <form method="dialog">
    <Button type="submit" label="Close" icon="close" iconOnly look="quiet" />
  </form>
  <div class="stack">{@render children()}</div>
</dialog>
