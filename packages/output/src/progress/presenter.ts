import type { BaseContext, Presentation, Presenter, Progress } from "@rungrad/core";

/** Draws progress on stderr if that is a terminal. Nothing loads, and no timer runs, until a command reports any. */
export function progressPresenter(stderr: Presentation, env: BaseContext["env"]): Presenter {
  let latest: Progress | undefined;
  let draw: (() => void) | undefined;
  let timer: NodeJS.Timeout | undefined;
  let isClosed = false;

  async function start(): Promise<void> {
    if (!stderr.terminal() || env.TERM === "dumb") return;
    const { FRAME_MS, progressLine } = await import("./line.js");
    let shown = -1;
    draw = () => {
      const frame = Math.floor(Date.now() / FRAME_MS);
      const terminal = frame !== shown && stderr.terminal();
      if (terminal && latest && !isClosed) stderr.status(progressLine(latest, frame, terminal));
      shown = frame;
    };
    if (!isClosed) timer = setInterval(draw, FRAME_MS).unref();
    draw();
  }

  return {
    progress(update) {
      if (!latest) void start();
      latest = update;
      // A busy loop never lets the timer fire.
      draw?.();
    },
    close() {
      isClosed = true;
      clearInterval(timer);
      stderr.status("");
    },
  };
}
