<script lang="ts">
  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    step?: number;
    format?: (value: number) => string;
  }

  let { label, value = $bindable(), min, max, step = 1, format = String }: Props = $props();
  const id = $props.id();
</script>

<div class="range">
  <label for={id}>{label}</label>
  <input {id} type="range" {min} {max} {step} aria-valuetext={format(value)} bind:value />
  <b aria-hidden="true" style:min-width="{format(max).length}ch">{format(value)}</b>
</div>
