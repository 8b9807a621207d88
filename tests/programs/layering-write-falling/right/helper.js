function blocks(row, piece, table) {
  for (const other of row) {
    if (!table[piece].includes(other)) return true;
  }
  return false;
}

function layerByFalling(sequence, table) {
  const rows = [];
  for (const piece of sequence) {
    let k = rows.length - 1;
    while (k >= 0 && !blocks(rows[k], piece, table)) k -= 1;
    if (k + 1 < rows.length) rows[k + 1].unshift(piece);
    else rows.push([piece]);
  }
  return rows;
}
