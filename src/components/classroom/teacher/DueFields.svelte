<script lang="ts">
  import { zoneInWords } from '$lib/classroom/rule-words.ts';
  import type { RulesForm } from '$lib/classroom/setting/rules-form.ts';

  let { form = $bindable() }: { form: RulesForm } = $props();
  let choosesZone = $state(false);
  const zones = $derived(
    choosesZone
      ? [...new Set([form.zone, 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort()
      : [],
  );
</script>

<div class="row end">
  <label class="field">
    Due date (optional) <input type="date" max="9999-12-31" bind:value={form.due} />
  </label>
  {#if form.due}
    <label class="field">Time <input type="time" bind:value={form.time} /></label>
    {#if form.time && choosesZone}
      <label class="field">
        Zone
        <select bind:value={form.zone} {@attach (select) => select.focus()}>
          {#each zones as zone (zone)}<option value={zone}>
              {zone.replaceAll('_', ' ')}
            </option>{/each}
        </select>
      </label>
    {/if}
  {/if}
</div>
{#if form.due && form.time}
  <small>
    {`This is ${zoneInWords(form.zone)}. Students see the same moment on their own clocks.`}
    {#if !choosesZone}
      <button type="button" class="text-button" onclick={() => (choosesZone = true)}>
        Change the zone
      </button>
    {/if}
  </small>
{:else if form.due}
  <small>With no time, it is due by the end of that day on each student’s own clock.</small>
{/if}
