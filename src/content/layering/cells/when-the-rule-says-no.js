// %% hunt
function form(sequence, table) {
  return JSON.stringify(layerOnTop(sequence, table));
}

function judge(a, b, table) {
  return form(a, table) === form(b, table);
}

const found = breakMyRule(judge, 'same-stack');
