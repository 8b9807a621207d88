import { serveExperiment } from '$components/browser/serve-experiment.ts';
import type { Dungeon } from '$lib/dungeons/dungeon.ts';
import { prepare } from '$lib/dungeons/prepared-dungeon.ts';
import { analyse, type Analysis } from '$lib/dungeons/algorithms/solve.ts';

serveExperiment<Dungeon, number | Analysis>((dungeon) => analyse(prepare(dungeon)));
