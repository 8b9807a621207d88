// %% mine
// %% answer
const { settings } = mySandbox('tiles');
const [cuts, choices] = splitRolls(settings);
if (choice('Show', ['The answer', 'Each step']) === 'Each step') {
  stepThrough(splitPicture, settings, cuts, choices);
} else {
  drawTiles(
    splitPicture(settings, cuts, choices),
    settings.width,
    settings.height,
  );
}
