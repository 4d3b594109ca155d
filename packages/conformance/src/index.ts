export type { ContractName, RuleResult } from "./rules/rule.js";
export { RULESETS, type Score, type ScoreOptions, score } from "./score.js";
export { discoverDescription, discoverManifest } from "./target/discovery.js";
export { type Execution, type ExecutionOptions, execute, summarize } from "./target/execution.js";
export { killTree, startTarget } from "./target/start.js";
export type { Commands } from "./target/subject.js";
export { findTarget, type Target } from "./target/target.js";
export { TargetError } from "./target/target-error.js";
