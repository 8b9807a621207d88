<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons.ts';

  interface Props extends HTMLButtonAttributes {
    label: string;
    icon?: IconName;
    /** `narrow` hides the words on a phone only. */
    iconOnly?: boolean | 'narrow';
    look?: 'primary' | 'quiet';
  }

  let { label, icon, iconOnly = false, look, disabled, onclick, ...rest }: Props = $props();
</script>

<!-- A truly disabled button would drop the keyboard's focus when it is pressed for the last time. -->
<button
  type="button"
  class={['button', look, { 'icon-only': iconOnly === true, 'narrow-icon': iconOnly === 'narrow' }]}
  title={iconOnly ? label : undefined}
  aria-disabled={disabled || undefined}
  onclick={(event) => disabled || onclick?.(event)}
  {...rest}
>
  {#if icon}<Icon name={icon} />{/if}<span>{label}</span>
</button>
