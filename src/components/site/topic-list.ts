import { z } from 'astro/zod';
import { parse } from 'yaml';
import source from '../../content/topics.yaml?raw';

const topicSchema = z.strictObject({
  name: z.string(),
  /** Abbreviations, and the other names that a syllabus may use. */
  also: z.array(z.string()).default([]),
  summary: z.string(),
  /** The lesson that teaches it best, where that is not the first to teach it. */
  main: z.string().optional(),
});

const { groups, notCovered } = z
  .strictObject({
    groups: z.array(z.object({ title: z.string(), topics: z.record(z.string(), topicSchema) })),
    notCovered: z.array(z.string()),
  })
  .parse(parse(source));

export type Topic = z.infer<typeof topicSchema> & { readonly id: string };

export const NOT_COVERED: readonly string[] = notCovered;

export const TOPIC_GROUPS: readonly { title: string; topics: Topic[] }[] = groups.map((group) => ({
  title: group.title,
  topics: Object.entries(group.topics).map(([id, topic]) => ({ id, ...topic })),
}));

export const TOPICS: readonly Topic[] = TOPIC_GROUPS.flatMap(({ topics }) => topics);
