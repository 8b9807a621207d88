import { z } from 'astro/zod';
import { parse } from 'yaml';
import source from '../../content/course-plans.yaml?raw';

const weekSchema = z.strictObject({
  title: z.string(),
  /** By their ids: `cutting/sort-then-sweep`, or `cutting` for a chapter's first. */
  lessons: z.array(z.string()),
  /** What to do with the class. */
  inClass: z.string(),
  homework: z.array(z.string()),
});

const planSchema = z.strictObject({
  title: z.string(),
  description: z.string(),
  introduction: z.string(),
  weeks: z.array(weekSchema),
});

export type CoursePlan = z.infer<typeof planSchema>;

export const COURSE_PLANS: Readonly<Record<string, CoursePlan>> = z
  .record(z.string(), planSchema)
  .parse(parse(source));
