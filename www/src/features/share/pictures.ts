import { useEffect, useState } from "preact/hooks";
import type { App } from "../../app/app.ts";
import type { View } from "../../engine/index.ts";
import { loadTools, Picture, type PictureStyle } from "../../engine/tools.ts";

const PNG_DENSITY = 2;
/** Typing a caption or holding an arrow key should not redraw a large map for every key. */
const SETTLE_MS = 80;

export interface Image {
  blob: Blob;
  /** A `data:` address, from which in-app browsers can save what they cannot download. */
  address: string;
}

export interface Still extends Image {
  /** In CSS pixels. */
  width: number;
  showsSigns: boolean;
}

/** Lends `use` a picture of the case on show. The tools share no memory with the page. */
export async function withPicture<T>(
  { session }: App,
  view: View,
  use: (picture: Picture) => Promise<T>,
): Promise<T> {
  await loadTools();
  const picture = new Picture(session.editor.caseDraft(), view);
  try {
    return await use(picture);
  } finally {
    picture.free();
  }
}

export function imageOf(blob: Blob): Promise<Image> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ blob, address: String(reader.result) });
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
}

export interface StillOrder {
  view: View;
  style: PictureStyle;
  format: "png" | "svg";
}

/** The picture last made, which stays on show while that of a newer order is on its way. */
export function useStill(app: App, order: StillOrder) {
  const [tries, setTries] = useState(0);
  const wanted = JSON.stringify([order, tries]);
  const [made, setMade] = useState<{ key: string; still?: Still; error?: unknown }>();
  useEffect(() => {
    let isWanted = true;
    const make = async () => {
      const outcome = await makeStill(app, order).then(
        (still) => ({ still }),
        (error: unknown) => ({ error }),
      );
      if (isWanted) setMade({ key: wanted, ...outcome });
    };
    const timer = setTimeout(make, made ? SETTLE_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [app, wanted]);
  const isBusy = made?.key !== wanted;
  const retry = () => setTries(tries + 1);
  return { still: made?.still, isBusy, error: isBusy ? undefined : made?.error, retry };
}

export function makeStill(app: App, { view, style, format }: StillOrder): Promise<Still> {
  return withPicture(app, view, async (picture) => {
    const step = view.step ?? 0;
    const { width, showsSigns } = picture.compose(style, step, step, 1);
    const blob =
      format === "svg" ? new Blob([picture.svg()], { type: "image/svg+xml" }) : await png(picture);
    return { ...(await imageOf(blob)), width, showsSigns };
  });
}

function png(picture: Picture): Promise<Blob> {
  const canvas = document.createElement("canvas");
  picture.paint(canvas, 0, PNG_DENSITY);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("No PNG was made."))));
  });
}
