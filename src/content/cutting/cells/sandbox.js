// %% mine
// %% answer
const level = mySandbox('cutting');
if (choice('Show', ['The answer', 'Each step']) === 'Each step') {
  stepThrough(fewestCuts, level);
} else {
  drawLevel(level, fewestCuts(level));
}
