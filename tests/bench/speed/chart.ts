// One panel of bars for each column of a table.
const titles = { "prepared ×": "route, after prepare", "route ×": "route, without it" };
const labelWidth = 190;
const panelWidth = 300;
const rowHeight = 24;
const top = 64;

function panel(table, column, left) {
  const values = Object.values(table).map((row) => row[column]);
  const most = Math.max(...Object.values(table).flatMap((row) => Object.keys(titles).map((key) => row[key])));
  const scale = (panelWidth - 70) / most;
  const bars = values.map((value, index) => {
    const y = top + index * rowHeight;
    const width = Math.round(value * scale);
    const fill = index === values.length - 1 ? "#2547c7" : "#9cc2f2";
    return `<rect x="${left}" y="${y}" width="${width}" height="18" rx="3" fill="${fill}"/>
<text x="${left + width + 6}" y="${y + 14}">${Math.round(value)}×</text>`;
  });
  return `<text x="${left}" y="${top - 10}" font-weight="600">${titles[column]}</text>\n${bars.join("\n")}`;
}

export function speedChart(table) {
  const columns = Object.keys(titles);
  const names = Object.keys(table);
  const size = `${labelWidth + columns.length * panelWidth} ${top + names.length * rowHeight + 8}`;
  const title = "How many times as fast as the faster of PathFinding.js's A* and JPS";
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size}" font-family="system-ui, sans-serif" font-size="13" fill="#1c2230">
<title>${title}</title>
<rect width="100%" height="100%" fill="#fff"/>
<text x="12" y="24" font-size="15" font-weight="600">${title}</text>
${names.map((name, index) => `<text x="12" y="${top + index * rowHeight + 14}">${name}</text>`).join("\n")}
${columns.map((column, index) => panel(table, column, labelWidth + index * panelWidth)).join("\n")}
</svg>
`;
}
