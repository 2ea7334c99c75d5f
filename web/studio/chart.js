// The chart of sounds. The server says which goes where.
function add(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

/** A table has a `name`, `columns`, and `rows` of a name and cells of [symbol, description]. */
export function drawChart(parent, tables, onChoice) {
  for (const { name, columns, rows } of tables) {
    const table = add(parent, "table");
    const header = add(table, "tr");
    for (const textContent of [name, ...columns]) add(header, "th", { textContent, scope: "col" });
    for (const [textContent, ...cells] of rows) {
      const row = add(table, "tr");
      add(row, "th", { textContent, scope: "row" });
      for (const sounds of cells) {
        const cell = add(row, "td");
        for (const [symbol, title] of sounds) {
          add(cell, "button", {
            textContent: symbol,
            title,
            ariaLabel: `${symbol}, ${title}`,
            onclick: () => onChoice(symbol, title),
          });
        }
      }
    }
  }
}
