/** Strokes on a square of 24 units. */
const PATHS = {
  ask: "M12 21a9 9 0 1 0-8-4.9L3 21l4.9-1A9 9 0 0 0 12 21zM9.5 9.5a2.5 2.5 0 1 1 3.6 2.2c-.7.4-1.1.9-1.1 1.6M12 16.5v.1",
  brush: "M4 20l1-4.5L16.5 4a2.1 2.1 0 0 1 3.5 3.5L8.5 19zM14.5 6l3.5 3.5",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  compare: "M3 5h7v14H3zM14 5h7v14h-7z",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  eraser: "M9 20l-5-5L14 5l6 6-9 9zM8.5 10.5l6 6M11 20h9",
  examples: "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z",
  fill: "M10 4l8 8-7 7-7-7 7-7M4 12h14M20 16c1 1.5 1.5 2.2 1.5 3a1.5 1.5 0 0 1-3 0c0-.8.5-1.5 1.5-3z",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  flipLeftRight: "M12 3v18M8 7l-5 10h5zM16 7l5 10h-5z",
  flipTopBottom: "M3 12h18M7 8l10-5v5zM7 16l10 5v-5z",
  folder: "M3 5h6l2 3h10v11H3z",
  hand: "M8 13V6a1.5 1.5 0 0 1 3 0v5V4.5a1.5 1.5 0 0 1 3 0V11 6a1.5 1.5 0 0 1 3 0v6-3a1.5 1.5 0 0 1 3 0v6c0 4-2.5 6-6 6s-5-1.5-6.5-3.5L4.3 13a1.5 1.5 0 0 1 2.3-1.8z",
  keyboard: "M2.5 6h19v12h-19zM6 10h.1M10 10h.1M14 10h.1M18 10h.1M7 14.5h10",
  line: "M5 19L19 5",
  link: "M10 14a4 4 0 0 0 5.7 0l3.3-3.3A4 4 0 0 0 13.3 5L12 6.3M14 10a4 4 0 0 0-5.7 0L5 13.3a4 4 0 0 0 5.7 5.7l1.3-1.3",
  minus: "M5 12h14",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
  move: "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5",
  next: "M9 5l7 7-7 7",
  notes: "M3 4h18v12h-8l-4 5v-5H3zM7.5 10h9M13.5 7l3 3-3 3",
  outward: "M7 17L17 7M9 7h8v8",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  paste: "M9 3h6v4H9zM9 5H5v16h14V5h-4",
  play: "M7 7h10a5 5 0 0 1 5 5v2.5a3 3 0 0 1-5.5 1.7L15.5 15h-7l-1 1.2A3 3 0 0 1 2 14.5V12a5 5 0 0 1 5-5zM7.5 9.8v3.4M5.8 11.5h3.4M16.5 11.5h.1",
  plus: "M12 5v14M5 12h14",
  previous: "M15 5l-7 7 7 7",
  rectangle: "M4 6h16v12H4z",
  redo: "M15 4l5 5-5 5M20 9H9.5a5.5 5.5 0 0 0 0 11H13",
  resume: "M8 5l11 7-11 7z",
  rotate: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  save: "M12 4v11M7.5 10.5L12 15l4.5-4.5M4 16v4h16v-4",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  skipBack: "M19 6l-6 6 6 6M11 6l-6 6 6 6",
  skipForward: "M5 6l6 6-6 6M13 6l6 6-6 6",
  steps: "M3 20h5v-5h5v-5h5V5h3",
  sun: "M12 16a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H11",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
