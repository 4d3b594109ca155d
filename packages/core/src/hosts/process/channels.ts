import { mayHaveLoaded } from "./node-internals.js";

type Subscription = [channel: string, listener: (message: unknown) => void];

const waiting: Subscription[] = [];

/**
 * Listens on a diagnostics channel, without loading that module for a run in which nothing else does. Child processes
 * and undici's clients are emitters, so one of those is made before anything is published.
 */
export function subscribe(...subscription: Subscription): void {
  waiting.push(subscription);
  if (mayHaveLoaded("diagnostics_channel")) openChannels();
}

/** Makes the subscriptions that are still waiting. It must be called for each new emitter. */
export function openChannels(): void {
  if (waiting.length === 0) return;
  const channels = process.getBuiltinModule("node:diagnostics_channel");
  for (const subscription of waiting.splice(0)) channels.subscribe(...subscription);
}
