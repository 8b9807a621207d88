import ts from 'typescript';
import type { ListingLine } from '../../src/lib/trace.ts';

const REGION = /^[ \t]*\/\/ #region listing\r?\n([\s\S]*?)^[ \t]*\/\/ #endregion/gm;
const HIDDEN_MARK = /\/\/ plumbing\s*$/;

function snapshotLabel(node: ts.Node): string | undefined {
  if (!ts.isExpressionStatement(node)) return undefined;
  const { expression } = node;
  if (!ts.isYieldExpression(expression) || expression.asteriskToken) return undefined;
  const firstString = (inner: ts.Node): string | undefined =>
    ts.isStringLiteral(inner) ? inner.text : ts.forEachChild(inner, firstString);
  const label = firstString(expression);
  if (!label) throw new Error(`"${node.getText()}" names no step label.`);
  return label;
}

/** Drops the yields and the statements marked as plumbing; each yield lights the one before it. */
function readCode(region: string): ListingLine[] {
  const file = ts.createSourceFile('region.ts', region, ts.ScriptTarget.Latest, true);
  const lines = region.split(/\r?\n/).map((text) => ({ text, labels: [] as string[] }));
  const lineAt = (position: number): number => file.getLineAndCharacterOfPosition(position).line;
  const hidden = new Set<number>();

  function visit(node: ts.Node): void {
    const [first, last] = [lineAt(node.getStart()), lineAt(node.getEnd())];
    const label = snapshotLabel(node);
    const ownsLines = lines[first].text
      .trimStart()
      .startsWith(node.getText().split('\n')[0].trim());
    if (label && !ownsLines) throw new Error(`Give the yield of "${label}" a line of its own.`);
    const isPlumbing =
      ts.isStatement(node) && !ts.isBlock(node) && HIDDEN_MARK.test(lines[last].text);
    if (!label && !isPlumbing) return ts.forEachChild(node, visit);

    if (label) {
      const siblings = ts.isBlock(node.parent) ? node.parent.statements : [];
      const before = siblings.findLast(
        (other) => other.end <= node.pos && !hidden.has(lineAt(other.getStart())),
      );
      lines[lineAt((before ?? node.parent).getStart())].labels.push(label);
    }
    for (let line = first; line <= last; line++) hidden.add(line);
  }
  ts.forEachChild(file, visit);

  const asPlainFunction = (text: string): string =>
    text
      .replace(/^export /, '')
      .replace('function*', 'function')
      .replace('yield* ', '')
      .replace(/\bSteps<\w+, (.+)> \{$/, '$1 {');
  return lines
    .filter((_, index) => !hidden.has(index))
    .map(({ text, labels }) => ({ text: asPlainFunction(text), labels }));
}

function readPseudocode(source: string): ListingLine[] {
  return source
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => ({
      text: line.replace(/\s+@[\w-]+/g, ''),
      labels: [...line.matchAll(/\s@([\w-]+)/g)].map((match) => match[1]),
    }));
}

export function buildListing(
  source: string,
  pseudocodeSource: string,
): Record<'code' | 'pseudocode', ListingLine[]> {
  const regions = [...source.matchAll(REGION)].map((match) => match[1]);
  if (regions.length === 0) throw new Error('There is no "// #region listing".');
  const code = regions.flatMap(readCode).slice(0, -1);
  const pseudocode = readPseudocode(pseudocodeSource);

  const labelsOf = (lines: ListingLine[]): Set<string> =>
    new Set(lines.flatMap((line) => line.labels));
  const unmatched = labelsOf(code).symmetricDifference(labelsOf(pseudocode));
  if (unmatched.size > 0) {
    throw new Error(`The code and the pseudocode do not share these labels: ${[...unmatched]}.`);
  }
  return { code, pseudocode };
}
