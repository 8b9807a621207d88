import { serveExperiment } from '$components/browser/serve-experiment.ts';
import type { Dungeon } from '$lib/dungeons/dungeon.ts';
import { prepare } from '$lib/dungeons/quest.ts';
import { analyse, type Analysis } from '$lib/dungeons/solve.ts';

serveExperiment<Dungeon, number | Analysis>((dungeon) => analyse(prepare(dungeon)));
