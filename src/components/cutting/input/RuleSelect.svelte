<script lang="ts">
  import { RULE_IDS, RULES, type RuleId } from '$lib/cutting/algorithms/rules.ts';

  let { rule = $bindable() }: { rule: RuleId } = $props();
</script>

<label class="inline-field">
  Rule
  <select bind:value={rule}>
    {#each RULE_IDS as id (id)}<option value={id}>{RULES[id].name}</option>{/each}
  </select>
</label>
