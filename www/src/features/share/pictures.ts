import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { App } from "../../app/app.ts";
import { OWN_RUN } from "../../app/own-run.ts";
import {
  type Composition,
  loadTools,
  type Order,
  type Picture,
  PictureJob,
} from "../../engine/tools.ts";
import { inTurns } from "../../viewer/jobs.ts";

const PNG_DENSITY = 2;
/** Typing a caption or holding an arrow key should not redraw a large map for every key. */
const SETTLE_MS = 60;

export interface Still extends Composition {
  blob: Blob;
  address: string;
  /** The same picture. Whoever has the still releases it. */
  canvas: HTMLCanvasElement;
}

type StillFormat = "png" | "svg";

/** Lends `use` a picture of the case on show. The tools share no memory with the page. */
export async function withPicture<T>(
  { session, ownRun }: App,
  order: Order,
  use: (picture: Picture) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  await loadTools();
  const picture = await new Promise<Picture>((resolve, reject) => {
    signal?.throwIfAborted();
    const own = order.view.algorithm === OWN_RUN ? ownRun.peek()?.picture(order) : undefined;
    const cancel = inTurns(own ?? new PictureJob(session.editor.caseDraft(), order), resolve);
    signal?.addEventListener("abort", () => {
      cancel();
      reject(signal.reason);
    });
  });
  try {
    return await use(picture);
  } finally {
    picture.free();
  }
}

/** A canvas's pixels would outlast it by long. */
export function release(canvas: HTMLCanvasElement | undefined): void {
  if (canvas) canvas.width = canvas.height = 0;
}

/** A `data:` address, from which in-app browsers can save what they cannot download. */
export function addressOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
}

/** The picture last made, which stays on show while that of a newer order is on its way. */
export function useStill(app: App, order: Order, format: StillFormat) {
  const [tries, setTries] = useState(0);
  const version = JSON.stringify([order, format, tries]);
  const [made, setMade] = useState<{ version: string; still?: Still; error?: unknown }>();
  useEffect(() => {
    const unwanted = new AbortController();
    const make = async () => {
      const outcome = await makeStill(app, order, format, unwanted.signal).then(
        (still) => ({ still }),
        (error: unknown) => ({ still: undefined, error }),
      );
      if (unwanted.signal.aborted) release(outcome.still?.canvas);
      else setMade({ version, ...outcome });
    };
    const timer = setTimeout(make, made ? SETTLE_MS : 0);
    return () => {
      unwanted.abort();
      clearTimeout(timer);
    };
  }, [app, version]);
  useLayoutEffect(() => () => release(made?.still?.canvas), [made]);
  const isBusy = made?.version !== version;
  const retry = () => setTries(tries + 1);
  return { still: made?.still, version, isBusy, error: isBusy ? undefined : made?.error, retry };
}

export function makeStill(
  app: App,
  order: Order,
  format: StillFormat,
  signal?: AbortSignal,
): Promise<Still> {
  const paint = async (picture: Picture) => {
    const canvas = document.createElement("canvas");
    picture.paint(canvas, 0, PNG_DENSITY);
    const blob =
      format === "svg" ? new Blob([picture.svg()], { type: "image/svg+xml" }) : await png(canvas);
    return { ...picture.composition(), blob, address: await addressOf(blob), canvas };
  };
  return withPicture(app, order, paint, signal);
}

function png(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("No PNG was made."))));
  });
}
