<script lang="ts">
  import Button from '$components/controls/Button.svelte';

  interface Props {
    label: string;
    action: string;
    min: number;
    max: number;
    /** Null while the field is empty. */
    value?: number | null;
    /** Undefined while no cut can be given. The field stays, and so does the keyboard's place. */
    onsubmit?: (cut: number) => void;
  }

  let { label, action, min, max, value = $bindable(null), onsubmit }: Props = $props();

  // The browser has already refused, with its own message, any number that is out of range.
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (value === null || !onsubmit) return;
    const cut = value;
    value = null;
    onsubmit(cut);
  }
</script>

<form class="row" onsubmit={submit}>
  <label>
    {label}
    <input type="number" inputmode="numeric" required readonly={!onsubmit} {min} {max} bind:value />
  </label>
  <Button label={action} look="primary" type="submit" disabled={!onsubmit} />
</form>

<style>
  form {
    flex-wrap: nowrap;
    justify-content: center;
    margin-top: 0.3rem;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    line-height: 1.2;
  }
  input {
    flex: none;
    width: 5.2rem;
  }
</style>
