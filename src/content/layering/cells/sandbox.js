// %% mine
// %% answer
const { sequences, table, shapes } = mySandbox('layering');
if (choice('Show', ['The answer', 'Each step']) === 'Each step') {
  stepThrough(layerByFalling, sequences[0], table);
} else {
  drawLayers(layerByFalling(sequences[0], table), shapes);
}
