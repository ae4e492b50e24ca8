import type { Plugin } from "vite";

/**
 * Adds the picture of the card that chats show for a link. Most of them want its whole address,
 * which only whoever publishes the site knows.
 */
export function previewCard(site = ""): Plugin {
  const content = `${site.replace(/\/*$/, "") || "."}/card.png`;
  return {
    name: "preview-card",
    transformIndexHtml: () => [
      { tag: "meta", attrs: { property: "og:image", content }, injectTo: "head" },
      {
        tag: "meta",
        attrs: { name: "twitter:card", content: "summary_large_image" },
        injectTo: "head",
      },
    ],
  };
}
