import { useLayoutEffect, useRef } from "preact/hooks";
import { paintSwatch, type Sign } from "../engine/index.ts";
import { useSettings } from "../ui/settings.ts";

interface Props {
  sign: Sign;
  /** Of a key or a door, in lower case. */
  letter?: string;
  side?: number;
}

/** One sign, drawn by the renderer that draws the map. */
export function Swatch({ sign, letter = "a", side = 22 }: Props) {
  const dark = useSettings().dark.value;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pixels = Math.round(side * devicePixelRatio);
    if (canvas.current) paintSwatch(canvas.current, pixels, sign, letter, dark);
  }, [sign, letter, side, dark]);
  return (
    <span class="swatch" aria-hidden="true">
      <canvas ref={canvas} style={{ width: `${side}px`, height: `${side}px` }} />
    </span>
  );
}
