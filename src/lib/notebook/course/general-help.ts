import { entry } from './help-entry.ts';

const CHART = 'data, x, y, title, xTitle, yTitle';

export const generalHelp = [
  entry(
    'showTable(data, columns)',
    'Shows a table that you can sort and save. Give a list of rows, a list of values, or names with their values.',
    'showTable(exampleLevel())',
  ),
  entry(
    `lineChart(${CHART})`,
    'Draws a line. Give a list of numbers, a list of [x, y] pairs, two lists, or rows and the names of two columns. For several lines, give each list a name.',
    'lineChart({ mine: [1, 4, 9, 16], yours: [2, 4, 6, 8] }, { title: "Steps" })',
    'line_chart({"mine": [1, 4, 9, 16], "yours": [2, 4, 6, 8]}, title="Steps")',
  ),
  entry(
    `barChart(${CHART})`,
    'Draws bars. Give names with their numbers, or anything that a line chart takes. A list of words is counted for you.',
    'barChart({"won": 79, "gave up": 21})',
  ),
  entry(
    `scatterChart(${CHART})`,
    'Draws a dot for each point. It takes the same data as a line chart.',
    'scatterChart(exampleLevel(), "start", "end")',
  ),
  entry(
    'histogram(data, x, bins, title, xTitle, yTitle)',
    'Shows how often each size of number comes up. Give a list of numbers, or rows and the name of a column.',
    'histogram([2, 3, 3, 4, 4, 4, 5, 7])',
  ),
  entry(
    'slider(label, min, max, value, step)',
    'Shows a slider, and gives its number. It starts at value. When you move it, the cell runs again.',
    'drawLevel(randomLevel(slider("Segments", 2, 12, 6)))',
  ),
  entry(
    'choice(label, options, value)',
    'Shows some options, and gives the chosen one. It starts at value. When you choose another, the cell runs again.',
    'drawLevel(exampleLevel(choice("Level", ["first", "trap"])))',
  ),
  entry(
    'stepThrough(rule, ...arguments)',
    'Calls your function on these arguments, and lets you step through it line by line. It gives what your function returns.',
    'function lastEnd(segments) {\n  let last = 0;\n  for (const segment of segments) {\n    last = Math.max(last, segment.end);\n  }\n  return last;\n}\nstepThrough(lastEnd, exampleLevel())',
    'def last_end(segments):\n    last = 0\n    for segment in segments:\n        last = max(last, segment["end"])\n    return last\n\nstep_through(last_end, example_level())',
  ),
  entry(
    'breakMyRule(rule, problem, tries, seed)',
    'Looks for a small input on which your function is wrong, draws it, and gives it back. Leave out the problem to see a list of them.',
    'function cutEveryEnd(segments) {\n  return segments.map((segment) => segment.end);\n}\nbreakMyRule(cutEveryEnd, "fewest-cuts")',
    'def cut_every_end(segments):\n    return [segment["end"] for segment in segments]\n\nbreak_my_rule(cut_every_end, "fewest-cuts")',
  ),
  entry(
    'mySandbox(chapter)',
    'What you have in a chapter’s sandbox, in the form that the chapter’s functions take.',
    'drawLevel(mySandbox("cutting"))',
  ),
  entry(
    'readData(name, decimal)',
    'Reads a CSV or JSON file that you added to this notebook. A CSV file gives a list of rows. Set decimal to "," if 1,234 means a little more than one.',
    'showTable(readData("scores.csv"))',
  ),
  entry(
    'readText(name)',
    'Gives the whole text of a file that you added to this notebook.',
    'readText("scores.csv")',
  ),
];
