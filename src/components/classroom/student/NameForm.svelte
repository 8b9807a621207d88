<script lang="ts">
  import { MAX_NAME } from '$lib/classroom/model.ts';
  import Button from '../../controls/Button.svelte';

  let {
    name = $bindable(''),
    action,
    onname,
  }: { name?: string; action: string; onname: (name: string) => void } = $props();
</script>

<form class="row end" onsubmit={(event) => (event.preventDefault(), onname(name))}>
  <label class="field">
    Your name, as your teacher knows it
    <input
      type="text"
      required
      pattern=".*\S.*"
      maxlength={MAX_NAME}
      autocomplete="name"
      dir="auto"
      bind:value={name}
    />
  </label>
  <Button type="submit" label={action} look="primary" />
</form>
