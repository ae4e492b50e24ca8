/** What is pasted into other people's pages. A title stays text in each, whatever it holds. */

import type { Size } from "../../engine/index.ts";
import {
  type FigureOptions,
  fitsTwice,
  type Part,
  writeOptions,
} from "../../viewer/figure-options.ts";

export const ELEMENT_SCRIPT = "gridlatch-puzzle.js";
/** Without the popups, the link to the full page would be dead. */
const SANDBOX = "allow-scripts allow-popups allow-popups-to-escape-sandbox";
const ENTITIES: Record<string, string> = { "<": "&lt;", ">": "&gt;", "&": "&amp;", $: "&#36;" };

/** What each part adds to a figure, in pixels: in a blog's column, and on a phone. */
const PART_HEIGHTS: Record<Part, [wide: number, narrow: number]> = {
  // It is reckoned with the playback.
  sentence: [0, 0],
  queue: [40, 60],
  keys: [30, 60],
  code: [0, 112],
  legend: [60, 110],
};

export interface LiveFigure {
  /** The address of the playground. */
  site: string;
  code: string;
  title: string;
  size: Size;
  hasPlayback: boolean;
  isComparison: boolean;
  /** A row of small maps stands under the map. */
  hasSlices?: boolean;
  /** The keys held at the start, or a hint on wires, stand under the map. */
  hasHint: boolean;
  options: FigureOptions;
}

export function embedAddress({ site, code, options }: LiveFigure): string {
  const query = writeOptions(options).map(([name, value]) =>
    value ? `${name}=${encodeURIComponent(value).replaceAll("%2C", ",")}` : name,
  );
  return `${site}embed.html${query.length > 0 ? "?" : ""}${query.join("&")}#${code}`;
}

/**
 * A height in pixels, and a CSS length that lowers it to what the figure needs at the width that
 * there is. `unit` is a hundredth of that width.
 */
export function frameHeight(figure: LiveFigure, unit: "vw" | "cqw") {
  const [wide, narrow] = [layOut(figure, false), layOut(figure, true)];
  if (stacks(figure)) {
    // The length jumps between the two layouts.
    const [least, most] = [wide.height, Math.max(wide.height, narrow.height)];
    return { height: most, maxHeight: `clamp(${least}px,(600px - 100${unit})*999,${most}px)` };
  }
  const { height, lowest, words, aspect } = wide;
  return { height, maxHeight: `max(${lowest}px,${words}px + ${Math.round(95 * aspect)}${unit})` };
}

/** Whether it has parts that stand side by side in a wide column, and are stacked in a narrow one. */
function stacks(figure: LiveFigure): boolean {
  return layOut(figure, true).words > layOut(figure, false).words;
}

function layOut(figure: LiveFigure, isPhone: boolean) {
  const { title, size, hasPlayback, isComparison, hasHint, options } = figure;
  const isAbreast = isComparison && !isPhone && fitsTwice(size);
  const [across, down] = isAbreast ? [2, 1] : [1, isComparison ? 2 : 1];
  const [rows, columns] = [(size.height + 2) * down, (size.width + 2) * across];
  const parts = (options.parts ?? []).reduce(
    (sum, it) => sum + PART_HEIGHTS[it][isPhone ? 1 : 0],
    0,
  );
  const around = (hasPlayback ? 110 : 0) + (isComparison ? 90 * down : 0) + (hasHint ? 30 : 0);
  const words = 95 + (title ? 25 : 0) + around + parts + (figure.hasSlices ? 150 : 0);
  const width = isPhone ? 300 : options.parts?.includes("code") ? 400 : 680;
  const cell = Math.min(44, width / columns, Math.max(19, 420 / rows), (640 * down) / rows);
  // Any lower, and the figure would leave out its narration.
  const lowest = Math.max(hasPlayback ? 390 : 320, words + 150);
  const height = Math.max(lowest, Math.round((words + cell * rows) / 10) * 10);
  return { height, lowest, words, aspect: rows / columns };
}

/** A sandboxed frame loads its scripts only from a host that sends a CORS header. */
export function iframeSnippet(figure: LiveFigure, isSandboxed: boolean): string {
  // Going by the screen's width leaves most frames a little too high in a narrow column. One that
  // stacks would be far too low, so it gets a container to measure.
  const { height, maxHeight } = frameHeight(figure, stacks(figure) ? "cqw" : "vw");
  const frame = tag("iframe", [
    ["src", embedAddress(figure)],
    ["title", figure.title.trim() || "Gridlatch"],
    ["width", "100%"],
    ["height", String(height)],
    ["style", `border:0;border-radius:12px;max-width:770px;max-height:${maxHeight}`],
    ["loading", "lazy"],
    ...(isSandboxed ? [["sandbox", SANDBOX] as const] : []),
  ]);
  return stacks(figure)
    ? `<div style="container-type:inline-size;width:100%">${frame}</div>`
    : frame;
}

export function elementSnippet({ site, code, options }: LiveFigure): string {
  const script = tag("script", [
    ["defer", ""],
    ["src", site + ELEMENT_SCRIPT],
  ]);
  return `${script}\n${tag("gridlatch-puzzle", writeOptions(options), code)}`;
}

/** A page that holds the element's `script`, and so loads nothing. `site` may be empty. */
export function htmlFile({ site, code, title, options }: LiveFigure, script: string): string {
  const attributes = [...writeOptions(options), ...(site ? [["site", site] as const] : [])];
  const scheme = options.theme ?? "light dark";
  return `<!doctype html>
<html lang="${options.lang ?? "en"}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${scheme}">
<title>${html(title.trim() || "Gridlatch")}</title>
<main style="max-width:770px;margin:auto">
<h1 style="font:600 15px system-ui,sans-serif;margin:1em 0">Gridlatch</h1>
${tag("gridlatch-puzzle", attributes, code)}
</main>
<script>${script.replace(/<(?=\/script|!--)/gi, "\\x3c")}</script>
</html>
`;
}

/** velog undoes only some of CommonMark's backslash escapes, and would show the others. */
export function markdownLink(title: string, address: string): string {
  const label = oneLine(title)
    .replace(/[\\`*_[\]~|]/g, "\\$&")
    .replace(/[<>&$]/g, (symbol) => ENTITIES[symbol] ?? symbol);
  return `[${label}](${address.replaceAll("(", "%28").replaceAll(")", "%29")})`;
}

function tag(name: string, attributes: (readonly [string, string])[], content = ""): string {
  const written = attributes.map(([key, value]) => (value ? `${key}="${html(value)}"` : key));
  return `<${[name, ...written].join(" ")}>${html(content)}</${name}>`;
}

/** Also hides what Markdown and site generators' templates would act on. */
function html(text: string): string {
  return oneLine(text).replace(/[&<>"'`{}$*[\]\\]/g, (symbol) =>
    symbol === "&" ? "&amp;" : `&#${symbol.charCodeAt(0)};`,
  );
}

function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]/gu, " ");
}
