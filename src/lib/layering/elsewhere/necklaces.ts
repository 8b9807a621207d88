/** Every way to write a necklace: from each bead, in each direction. */
export const waysToWrite = (beads: string): string[] =>
  [...beads].flatMap((_, at) => {
    const turned = beads.slice(at) + beads.slice(0, at);
    return [turned, [...turned].reverse().join('')];
  });

export const designOf = (beads: string): string => waysToWrite(beads).sort()[0];

export const countDesigns = (necklaces: readonly string[]): number =>
  new Set(necklaces.map(designOf)).size;
