import { runInNode } from '../../src/interpreter/in-node.ts';
import { heapWorld } from '../../src/lib/cutting/follow/heap-world.ts';
import { prizeWorld } from '../../src/lib/cutting/follow/prize-world.ts';
import { searchWorld } from '../../src/lib/cutting/follow/search.ts';
import { cuttingWorld } from '../../src/lib/cutting/follow/world.ts';
import { costsWorld } from '../../src/lib/dungeons/follow/costs.ts';
import { planOf } from '../../src/lib/dungeons/labyrinth.ts';
import { dungeonWorld } from '../../src/lib/dungeons/follow/world.ts';
import { tableOf } from '../../src/lib/layering/deck.ts';
import { orderWorld } from '../../src/lib/layering/follow/order.ts';
import { layeringWorld } from '../../src/lib/layering/follow/world.ts';
import { FollowedRun } from '../../src/lib/program-trace/follow/run.ts';
import { TraceReader } from '../../src/lib/program-trace/reader.ts';
import { rectsWorld, swapsWorld } from '../../src/lib/tiles/follow/world.ts';

const layers = ({ deck, sequence }) =>
  layeringWorld({ sequences: [sequence], patterns: tableOf(deck).length });

/** Each code exercise's world, for one of its inputs. */
export const WORLDS = {
  'cutting-write-sweep': cuttingWorld,
  'cutting-mend-sweep': cuttingWorld,
  'cutting-write-the-search': searchWorld,
  'cutting-write-the-sift': () => heapWorld,
  'cutting-write-the-table': prizeWorld,
  'dungeons-write-the-flood': dungeonWorld,
  'dungeons-write-the-route': (labyrinth) => dungeonWorld(planOf(labyrinth)),
  'dungeons-write-the-costs': costsWorld,
  'dungeons-mend-the-walk': ({ plan }) => dungeonWorld(plan),
  'layering-write-falling': layers,
  'layering-mend-layers': layers,
  'layering-write-the-order': orderWorld,
  'tiles-write-the-solver': swapsWorld,
  'tiles-mend-the-cut': ({ tile }) => rectsWorld(tile),
};

export const languageOf = (source) => (/^\s*def /m.test(source) ? 'python' : 'javascript');

/** Runs a program for real, and follows it. */
export async function follow(source, functionName, args, world) {
  const job = { language: languageOf(source), source, functionName, calls: [args], trace: true };
  const { trace, answers, fault } = await runInNode(job);
  if (!trace) throw new Error(fault.message);
  const reader = new TraceReader(trace);
  const run = new FollowedRun(reader, world, source);
  const scenesWith = (choices) =>
    Array.from({ length: reader.length }, (_, step) => run.sceneAt(reader.at(step), choices));
  let usual;
  const scenes = (choices) => (choices ? scenesWith(choices) : (usual ??= scenesWith()));
  return { trace, reader, run, scenes, answer: answers[0], fault };
}

/** The first guess for each variable that is drawn. */
export function guessesIn(scenes) {
  const readings = scenes.flatMap(({ readings }) => readings);
  return Object.fromEntries(
    readings
      .filter(({ meaning }) => meaning.as !== 'hidden')
      .map(({ name, meaning }) => [name, meaning.label]),
  );
}

/** Each answer that the scenes show, in order and once. */
export const answersIn = (scenes) =>
  scenes
    .map(({ parts }) => parts)
    .filter((parts, at, all) => JSON.stringify(parts) !== JSON.stringify(all[at - 1]));
