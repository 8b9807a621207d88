<script lang="ts">
  import { untrack } from 'svelte';
  import { setFigureHost } from '../figure/host.ts';
  import { watchProgress } from '../progress/current-store.ts';
  import { showStorageNotice } from '../progress/storage-notices.ts';
  import { hostExercise } from './host-exercise.ts';
  import { hostFigure } from './host-figure.ts';
  import { reportHeight } from './splice.ts';
  import ViewById from './ViewById.svelte';

  let { id, isExercise }: { id: string; isExercise: boolean } = $props();

  untrack(() => {
    if (parent === window) return;
    reportHeight();
    if (isExercise) hostExercise(id);
    else setFigureHost(hostFigure(id));
  });
  $effect(() => (isExercise ? watchProgress(showStorageNotice) : undefined));
</script>

<ViewById {id} />
