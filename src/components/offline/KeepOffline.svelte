<script lang="ts">
  import { sum } from 'd3-array';
  import { onMount } from 'svelte';
  import { formatNumber } from '$lib/words.ts';
  import Button from '../controls/Button.svelte';
  import Live from '../controls/Live.svelte';
  import Message from '../controls/Message.svelte';
  import Install from './Install.svelte';
  import { OfflineCopy } from './offline-copy.svelte.ts';

  const OBSTACLES = {
    'plain-http':
      'This is not offered here. A browser keeps a site for offline only if its address starts with https://, and this one is plain HTTP. Everything else works as usual.',
    refused:
      'This browser will not keep a site for offline. A private window, or a setting that blocks storage, is the usual cause.',
    unreachable: 'The course cannot be reached just now. This page will carry on when it can.',
  };
  const TROUBLES = {
    network: 'The download has paused, as the course cannot be reached. It will go on by itself.',
    room: 'This device has run out of room. Free some, or leave Python out.',
  };

  const copy = new OfflineCopy();
  onMount(() => copy.watch());

  const megabytes = (bytes: number): string => `${formatNumber(bytes / 1e6, 1)} MB`;
  let wantsPython = $state(false);

  const { status } = $derived(copy);
  const isAsked = $derived(Boolean(status?.course.isWanted));
  const withPython = $derived(isAsked ? Boolean(status?.python.isWanted) : wantsPython);
  const parts = $derived(status ? [status.course, ...(withPython ? [status.python] : [])] : []);
  const size = $derived(sum(parts, (part) => part.size));
  const kept = $derived(sum(parts, (part) => part.kept));
  const room = $derived(megabytes(sum(parts, (part) => part.bytesOnDevice)));
  const isWhole = $derived(isAsked && kept === size);

  const news = $derived.by(() => {
    if (copy.obstacle) return OBSTACLES[copy.obstacle];
    if (!status) return 'Looking at what is on this device…';
    if (isWhole)
      return `The whole course is on this device, ${withPython ? 'with' : 'without'} Python. It takes ${room}.`;
    if (status.trouble && (isAsked || status.trouble === 'room')) return TROUBLES[status.trouble];
    if (isAsked) return 'Saving. You can go on reading the course meanwhile.';
    return `The download is ${megabytes(size)}, and it takes ${room} on this device.`;
  });

  function choosePython(isWanted: boolean): void {
    wantsPython = isWanted;
    if (isAsked) void copy.ask(isWanted ? { want: ['python'] } : { unwant: ['python'] });
  }

  function keep(): void {
    void navigator.storage?.persist?.().catch(() => undefined);
    void copy.ask({ want: wantsPython ? ['course', 'python'] : ['course'] });
  }
</script>

<Live>
  {#if status}
    <label class="row">
      <input type="checkbox" bind:checked={() => withPython, choosePython} />
      {`Python too (${megabytes(status.python.size)})`}
    </label>
    <!-- Nothing above these changes size, so a double click cannot land on another control. -->
    <div class="row">
      <Button
        label="Keep for offline"
        icon="save"
        look="primary"
        disabled={isAsked}
        onclick={keep}
      />
      {#if isAsked}
        <Button label="Remove the copy" look="quiet" onclick={() => copy.ask({ forget: true })} />
      {/if}
    </div>
  {/if}
  <Message text={news} tone={isWhole ? 'right' : copy.obstacle ? 'hint' : 'plain'} />
  {#if status}
    {#if isAsked && !isWhole}
      <div class="row">
        <progress value={kept / size} aria-label="Saving the course"></progress>
        <span>{`${megabytes(kept)} of ${megabytes(size)}`}</span>
      </div>
    {/if}
    <p>
      Any lesson that you have opened is kept already. This adds all the others, the notebook and
      homework. Updates arrive by themselves, and removing the copy does not touch your work.
    </p>
    <Install />
  {/if}
</Live>

<style>
  progress {
    flex: 1;
    accent-color: var(--accent);
  }
  span {
    font-variant-numeric: tabular-nums;
  }
</style>
