<script lang="ts">
  let { lines }: { lines: readonly string[] } = $props();
</script>

{#if lines.length > 0}
  <label class="field">
    Printed by your program
    <textarea
      translate="no"
      class="logs"
      readonly
      rows={Math.min(8, lines.length + 1)}
      value={lines.join('\n')}></textarea>
  </label>
{/if}
