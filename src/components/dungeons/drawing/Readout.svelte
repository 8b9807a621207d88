<script lang="ts">
  /** Each is a name, a value and a remark. */
  let { items }: { items: readonly (readonly [string, string, string])[] } = $props();
</script>

<dl>
  {#each items as [name, value, remark] (name)}
    <div>
      <dt>{name}</dt>
      <dd><b>{value}</b>{remark}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    margin: 0;
    padding: 0.35rem 0.2rem;
    border-radius: var(--radius);
    background: var(--well);
    color: var(--ink-soft);
    font-size: 0.76rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.25;
    text-align: center;
    white-space: nowrap;
  }
  dd {
    min-height: 2.3rem;
    margin: 0;
  }
  b {
    display: block;
    color: var(--ink);
    font-size: 1.05rem;
  }
</style>
