import type { Page } from "@playwright/test";

/**
 * Times every event of the given types: its handlers, plus the next frame from its first callback
 * to the end of its painting. The idle wait for that frame is the display's, and does not count,
 * unless the answer is then still pending. `settled` waits for the frames and gives the times.
 */
export async function timeEvents(page: Page, ...types: string[]) {
  const times = await page.evaluateHandle((types) => {
    const nextFrame = () =>
      new Promise((resume) => requestAnimationFrame(() => resume(performance.now())));
    const afterPainting = () =>
      new Promise((resume) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = resume;
        port2.postMessage(null);
      });
    const times = [];
    let handled = 0;
    const measure = async () => {
      const start = performance.now();
      const idle = (await nextFrame()) - Math.max(handled, start);
      await afterPainting();
      while (document.querySelector('#answer[aria-busy="true"]')) await nextFrame();
      return performance.now() - start - idle;
    };
    for (const type of types) {
      addEventListener(type, () => times.push(measure()), { capture: true });
      addEventListener(type, () => {
        handled = performance.now();
      });
    }
    return times;
  }, types);
  return { settled: (): Promise<number[]> => times.evaluate((times) => Promise.all(times)) };
}

/** Gives a way to get the longest task since, which is null if none took 50 ms. */
export async function watchLongTasks(page: Page) {
  const tasks = await page.evaluateHandle(() => {
    const tasks = [];
    const note = (list) => tasks.push(...list.getEntries().map((task) => task.duration));
    new PerformanceObserver(note).observe({ type: "longtask" });
    return tasks;
  });
  return () => tasks.evaluate((tasks) => (tasks.length > 0 ? Math.max(...tasks) : null));
}
