<script lang="ts">
  import { onMount } from 'svelte';
  import { sitePath } from '../browser/address.ts';
  import Button from '../controls/Button.svelte';

  interface InstallOffer extends Event {
    prompt(): Promise<unknown>;
  }

  let offer: InstallOffer | undefined = $state.raw();
  let isInstalled = $state(false);

  onMount(() => {
    isInstalled = matchMedia('(display-mode: standalone)').matches;
    const note = (event: Event): void => void (offer = event as InstallOffer);
    addEventListener('beforeinstallprompt', note);
    return () => removeEventListener('beforeinstallprompt', note);
  });

  function install(): void {
    void offer?.prompt();
    offer = undefined;
  }
</script>

{#if !isInstalled}
  <h2>Put it on your home screen</h2>
  {#if offer}
    <div class="row"><Button label="Install" icon="plus" onclick={install} /></div>
  {:else}
    <p>In the browser’s menu or its Share menu, choose “Install” or “Add to Home Screen”.</p>
  {/if}
  <p>
    On an iPhone or iPad the new icon starts empty. Open it, keep the course there, and
    <a href={sitePath('/progress/')}>bring your progress</a> as a file.
  </p>
{/if}
