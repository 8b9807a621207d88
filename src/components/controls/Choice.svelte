<script lang="ts" generics="Value">
  interface Props {
    label: string;
    value: Value;
    options: readonly (readonly [Value, string])[];
    hideLabel?: boolean;
  }

  let { label, value = $bindable(), options, hideLabel = false }: Props = $props();
  const name = $props.id();
</script>

<div class="choice" role="radiogroup" aria-label={label}>
  {#if !hideLabel}<span aria-hidden="true">{label}</span>{/if}
  <div>
    {#each options as [option, text] (text)}
      <label>
        <input type="radio" {name} checked={option === value} onchange={() => (value = option)} />
        {text}
      </label>
    {/each}
  </div>
</div>
