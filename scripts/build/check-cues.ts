import type { AstroIntegration } from 'astro';
import { fileURLToPath } from 'node:url';
import { elementsIn, readBuiltPages, type BuiltPage, type Element } from './built-pages.ts';

/** Whatever follows cues lists its labels in `data-steps`, as the server first draws it. */
function stepFault(figure: Element, step: string): string | undefined {
  const players = elementsIn(figure).map(({ attribs }) => attribs);
  const labels = new Set(players.flatMap((player) => player['data-steps']?.split(' ') ?? []));
  const last = Math.max(...players.map((player) => Number(player['data-last-step'] ?? -1)));
  if (labels.has(step) || (/^(0|[1-9]\d*)$/.test(step) && Number(step) <= last)) return;
  const wanted = `a cue asks ${figure.attribs.id} for the step "${step}"`;
  if (labels.size === 0) return `${wanted}, but that figure has no steps.`;
  const numbers = last >= 0 ? `, and the numbers 0 to ${last}` : '';
  return `${wanted}. Its opening example has: ${[...labels].join(', ')}${numbers}.`;
}

/**
 * The server draws only a figure's first frame, so this can judge only a cue that asks for no step.
 * A mark that the reader brings about is listed in `data-later-marks`.
 */
function markFault(figure: Element, mark: string): string | undefined {
  const marks = new Set(
    elementsIn(figure).flatMap(({ attribs }) =>
      [attribs['data-mark'], attribs['data-later-marks']].flatMap((list) => list?.split(' ') ?? []),
    ),
  );
  if (marks.has(mark)) return;
  const known = [...marks].join(', ') || 'none';
  return `a cue asks ${figure.attribs.id} for the mark "${mark}". Its first frame has: ${known}. List a mark that comes later in data-later-marks.`;
}

export function cueFaults({ path, elements }: BuiltPage): string[] {
  const figures = elements.filter(
    ({ attribs }) => 'data-figure' in attribs || 'data-exercise' in attribs,
  );
  return elements.flatMap(
    ({ attribs: { 'data-cue': id, 'data-step': step, 'data-lights': mark } }) => {
      if (id === undefined) return [];
      const figure = figures.find(({ attribs }) => attribs.id === id);
      if (!figure) {
        const ids = figures.map(({ attribs }) => attribs.id).join(', ') || 'none';
        return `In ${path}, a cue points at "${id}", which is not on that page. Its figures are: ${ids}.`;
      }
      const fault = step === undefined ? mark && markFault(figure, mark) : stepFault(figure, step);
      return fault ? `In ${path}, ${fault}` : [];
    },
  );
}

export function checkCues(): AstroIntegration {
  return {
    name: 'check-cues',
    hooks: {
      'astro:build:done': ({ dir }) => {
        const faults = readBuiltPages(fileURLToPath(dir)).flatMap(cueFaults);
        if (faults.length > 0) throw new Error(faults.join('\n'));
      },
    },
  };
}
