/** `address` is a live figure as a bare address, and `file` one in an HTML file. */
export type Format = "link" | "png" | "gif" | "svg" | "text" | LiveFormat;
export type LiveFormat = "iframe" | "address" | "element" | "file";

/** What sort of thing a format is, which settles what it can show. */
export type Medium = "link" | "still" | "gif" | "live" | "text";

export const MEDIA: Record<Format, Medium> = {
  link: "link",
  png: "still",
  svg: "still",
  gif: "gif",
  text: "text",
  iframe: "live",
  address: "live",
  element: "live",
  file: "live",
};

export interface Place {
  /** What works there, the best first. */
  formats: [Format, ...Format[]];
  /** Posts are written in Markdown. */
  isMarkdown?: boolean;
}

const places = {
  chat: { formats: ["link", "png", "gif", "text"] },
  velog: { formats: ["png", "gif", "link", "text"], isMarkdown: true },
  tistory: { formats: ["iframe", "png", "gif", "link", "text"] },
  naver: { formats: ["png", "gif", "link", "text"] },
  ghost: { formats: ["iframe", "png", "gif", "link", "text"] },
  github: { formats: ["png", "gif", "svg", "link", "text"], isMarkdown: true },
  notion: { formats: ["address", "png", "gif", "link", "text"] },
  site: { formats: ["iframe", "element", "file", "png", "gif", "svg", "link", "text"] },
} satisfies Record<string, Place>;

export type Destination = keyof typeof places;

export const PLACES: Record<Destination, Place> = places;
export const DESTINATIONS = Object.keys(places) as Destination[];
