import type { Shape, Shapes } from "./shape.js";

/** A small JSON Schema with no references. */
export interface Outline {
  type?: string | string[];
  enum?: unknown[];
  properties?: Record<string, Outline>;
  required?: string[];
  items?: Outline;
  additionalProperties?: true;
}

const MAX_DEPTH = 3;
/** Levels below the first are shown while the whole has no more fields than this. */
const FIELD_BUDGET = 60;
const MAX_FIELDS = 300;
const MAX_CHOICES = 20;

const known = { input: new WeakMap<Shape, Outline>(), result: new WeakMap<Shape, Outline>() };

/** Describes a value to a bounded depth. One schema of a large API can reach all the others. */
export function outlineOf(shapes: Shapes, shape: Shape, side: "input" | "result"): Outline {
  const outline = known[side].get(shape) ?? draw(shapes, shape, side, depthFor(shapes, shape));
  known[side].set(shape, outline);
  return outline;
}

/** The shape that holds a value's fields: its own, or that of its items. */
const holderOf = (shapes: Shapes, shape: Shape) => (shape.fields.size === 0 ? shapes(shape.items) : shape);

function depthFor(shapes: Shapes, shape: Shape): number {
  let level = [holderOf(shapes, shape)];
  let count = 0;
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    for (const { fields } of level) count += fields.size;
    if (count > FIELD_BUDGET) return Math.max(depth, 1);
    level = level.flatMap(({ fields }) => [...fields.values()].map((field) => holderOf(shapes, shapes(field))));
  }
  return MAX_DEPTH;
}

function draw(shapes: Shapes, shape: Shape, side: "input" | "result", depth: number, isItem = false): Outline {
  const { types, nullable, choices, fields, required, items } = shape;
  const all = nullable ? [...types, "null"] : types;
  const outline: Outline = types.length > 0 ? { type: all.length > 1 ? all : all[0] } : {};
  if (side === "input" && choices && choices.length <= MAX_CHOICES)
    outline.enum = nullable ? [...choices, null] : choices;
  if (items !== undefined && !isItem) outline.items = draw(shapes, shapes(items), side, depth, true);
  if (fields.size === 0 || depth === 0) return outline;

  const shown = [...fields]
    .slice(0, MAX_FIELDS)
    .filter(([, field]) => side === "result" || !shapes(field).about.readOnly);
  const properties = Object.fromEntries(
    shown.map(([name, field]) => [name, draw(shapes, shapes(field), side, depth - 1)]),
  );
  // Servers send more than their documents say, and `--fields` must be able to pick it.
  if (side === "result") return Object.assign(outline, { properties, additionalProperties: true });
  const needed = [...new Set(required)].filter((name) => Object.hasOwn(properties, name));
  return Object.assign(outline, { properties, required: needed.length > 0 ? needed : undefined });
}
