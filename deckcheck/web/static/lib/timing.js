// Keeping slow work from piling up.

/**
 * Wraps work so that it never overlaps itself. Calls that come meanwhile make it run once more afterwards.
 * @param {() => Promise<unknown>} work
 */
export function oneAtATime(work) {
  let [isRunning, isWanted] = [false, false];
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    try {
      while (isWanted) {
        isWanted = false;
        await work();
      }
    } finally {
      isRunning = false;
    }
  };
}

/** Runs the work once the calls have paused. @param {number} milliseconds @param {() => unknown} work */
export function afterPause(milliseconds, work) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(work, milliseconds);
  };
}
