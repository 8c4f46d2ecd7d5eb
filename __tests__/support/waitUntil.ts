/** Waits in real time until a condition holds. Use it for what a socket or another process does. */
export async function waitUntil(condition: () => unknown, onPoll?: () => unknown) {
  for (
    const deadline = Date.now() + 20_000;
    !condition();
    await new Promise((resolve) => setTimeout(resolve, 3))
  ) {
    if (Date.now() > deadline) throw new Error(`Timed out waiting for: ${String(condition)}`);
    await onPoll?.();
  }
}
