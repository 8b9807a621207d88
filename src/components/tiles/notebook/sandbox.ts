export const documentKind = 'game:tiles-sandbox';
