<script lang="ts">
  let { text }: { text: string } = $props();
</script>

{#each text.split('`') as part, index (index)}{#if index % 2}<code translate="no">
      {part}
    </code>{:else}{part}{/if}{/each}
