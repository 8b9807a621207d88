import { glob } from 'astro/loaders';
import { z } from 'astro/zod';
import { defineCollection } from 'astro:content';

const base = './src/content';
const folderName = ({ entry }: { entry: string }): string => entry.split('/')[0];

/** Built and marked as a draft, but listed nowhere. */
const draft = z.boolean().default(false);

const chapters = defineCollection({
  loader: glob({ base, pattern: '*/chapter.yaml', generateId: folderName }),
  schema: z.object({
    title: z.string(),
    order: z.number(),
    question: z.string(),
    summary: z.string(),
    accent: z.object({ light: z.string(), dark: z.string() }),
    terms: z.record(z.string(), z.string()),
    /** For search: what a reader may type, and what the chapter calls it. */
    aliases: z.record(z.string(), z.string()).default({}),
    draft,
  }),
});

const lessons = defineCollection({
  loader: glob({ base, pattern: ['*/*.mdx', '!*/plan.mdx'] }),
  schema: z.object({
    title: z.string(),
    description: z.string(),
    order: z.number(),
    /** A sandbox has none. */
    minutes: z.number().optional(),
    /** It goes beyond its chapter's core, and no lesson of the core needs it. */
    further: z.boolean().default(false),
    /** The lessons of its chapter to read first, by their files' names. */
    needs: z.array(z.string()).default([]),
    /** For each topic that it teaches, its figures and exercises, by the names that it imports. */
    topics: z.record(z.string(), z.array(z.string())).default({}),
    /** For each exercise, one line for a teacher. */
    teaches: z.record(z.string(), z.string()).default({}),
    draft,
  }),
});

const plans = defineCollection({
  loader: glob({ base, pattern: '*/plan.mdx', generateId: folderName }),
});

const notebooks = defineCollection({
  loader: glob({ base, pattern: '**/notebooks/*.md' }),
  schema: z.object({ title: z.string(), description: z.string() }),
});

export const collections = { chapters, lessons, plans, notebooks };
