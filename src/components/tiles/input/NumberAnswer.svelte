<script lang="ts">
  import Button from '$components/controls/Button.svelte';

  interface Props {
    label: string;
    max: number;
    onanswer: (number: number) => void;
  }

  let { label, max, onanswer }: Props = $props();
  let typed: number | null = $state(null);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (typed !== null) onanswer(typed);
    typed = null;
  }
</script>

<form class="row" onsubmit={submit}>
  <label>
    {label}
    <input type="number" inputmode="numeric" required min="0" {max} bind:value={typed} />
  </label>
  <Button label="Answer" look="primary" type="submit" />
</form>

<style>
  form {
    justify-content: center;
  }
  input {
    width: 5rem;
    margin-left: 0.4rem;
  }
</style>
