<script lang="ts">
  import Button from '../controls/Button.svelte';
  import type { Editor } from './editor.ts';

  interface Props {
    source: string;
    starter: string;
    onchange: (source: string) => void;
    onrun: () => void;
  }

  let { source, starter, onchange, onrun }: Props = $props();
  let parent: HTMLElement;
  let editor: Editor | undefined = $state.raw();

  async function edit(): Promise<void> {
    const { createEditor } = await import('./editor.ts');
    editor ??= createEditor({ parent, source, onchange, onrun });
  }

  $effect(() => editor?.show(source));
  $effect(() => editor?.destroy);
</script>

<div class="code-cell">
  <div bind:this={parent}></div>
  {#if editor}
    <div class="row">
      <small>Tab leaves the editor. Ctrl + Enter runs. Ctrl + Z undoes.</small>
      <Button
        label="Back to the starting code"
        look="quiet"
        disabled={source === starter}
        onclick={() => onchange(starter)}
      />
    </div>
  {:else}
    <pre>{source}</pre>
    <Button label="Edit the code" icon="edit" onclick={edit} />
  {/if}
</div>
