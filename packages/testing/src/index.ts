export { AuditError, auditCli, type Finding } from "./audit/audit.js";
export { type Replacement, type RunOptions, type RunResult, replace, runCli } from "./run-cli.js";
