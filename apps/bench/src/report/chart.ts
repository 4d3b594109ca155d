import type { Row } from "./rows.js";

const WIDTH = 720;
const LABELS = 120;
const LINE = 22;

/** A bar for each framework in each row. Each row has its own scale. */
export function chart(rows: readonly Row[]): string {
  const shapes: string[] = [];
  let y = 0;
  for (const { work, ms } of rows) {
    y += LINE * 1.5;
    shapes.push(`<text x="12" y="${y}" font-weight="bold">${work}</text>`);
    const scale = (WIDTH - LABELS - 80) / Math.max(...Object.values(ms));
    for (const [name, value] of Object.entries(ms).sort(([, a], [, b]) => a - b)) {
      const isOurs = name === "rungrad" || name === "built";
      y += LINE;
      const length = Math.round(value * scale);
      shapes.push(
        `<text x="12" y="${y}">${name === "built" ? "rungrad, built" : name}</text>`,
        `<rect x="${LABELS}" y="${y - 13}" width="${length}" height="16" fill="${isOurs ? "#0969da" : "#afb8c1"}"/>`,
        `<text x="${LABELS + length + 8}" y="${y}">${value.toFixed(0)} ms</text>`,
      );
    }
  }
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${y + LINE}" font-family="sans-serif" font-size="14">
<title>Whole-process times of real jobs</title>
<rect width="100%" height="100%" fill="#fff"/>
${shapes.join("\n")}
</svg>
`;
}
