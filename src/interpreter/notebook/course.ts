import { courseFunctions } from '../../lib/notebook/course/functions.ts';
import { FUNCTION_HELP } from '../../lib/notebook/course/help.ts';
import type { Course } from './requests.ts';

export const COURSE: Course = { functions: courseFunctions, help: FUNCTION_HELP };
