<script lang="ts">
  import Button from './Button.svelte';

  interface Props {
    label: string;
    running: boolean;
    /** From 0 to 1. */
    progress: number;
    onstart: () => void;
    oncancel: () => void;
  }

  let { label, running, progress, onstart, oncancel }: Props = $props();
</script>

<div class="row">
  <Button
    label={running ? 'Cancel' : label}
    icon={running ? 'close' : 'play'}
    look="primary"
    onclick={running ? oncancel : onstart}
  />
  <progress value={progress} aria-label="Progress"></progress>
</div>
