// What a tool tells agents. It loads no zod, since a tool prints its own skill.
export { adviceOf } from "./agents/advice.js";
export { type Skill, skillOf } from "./agents/skill.js";
export { toSurface } from "./surface.js";
