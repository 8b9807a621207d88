import { NOTEBOOK_LIMITS } from '../../../lib/notebook/notebook.ts';
import init from '../../python/harness/notebook/generated/__init__.py.ts';
import cells from '../../python/harness/notebook/generated/cells.py.ts';
import clock from '../../python/harness/notebook/generated/clock.py.ts';
import course from '../../python/harness/notebook/generated/course.py.ts';
import faults from '../../python/harness/notebook/generated/faults.py.ts';
import files from '../../python/harness/notebook/generated/files.py.ts';
import host from '../../python/harness/notebook/generated/host.py.ts';
import magics from '../../python/harness/notebook/generated/magics.py.ts';
import show from '../../python/harness/notebook/generated/show.py.ts';
import start from '../../python/harness/notebook/generated/start.py.ts';
import tracing from '../../python/harness/notebook/generated/tracing.py.ts';
import type { Flavour } from '../../python/runtime.ts';

const MODULES = {
  __init__: init,
  cells,
  clock,
  course,
  faults,
  files,
  host,
  magics,
  show,
  start,
  tracing,
};

export const FOR_NOTEBOOKS: Flavour = {
  megabytes: NOTEBOOK_LIMITS.memoryMegabytes,
  modules: Object.fromEntries(
    Object.entries(MODULES).map(([name, text]) => [`notebook/${name}`, text]),
  ),
  script: `
library.folder = "/source/"
import harness.notebook.start
library.folder = "/compiled/"`,
};
