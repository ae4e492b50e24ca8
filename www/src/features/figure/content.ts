const LINE_BREAKERS = ["BR", "DIV", "P", "PRE", "LI"];

/** The text in a node. Blog editors save its lines as `<br>` or as paragraphs. */
export function textIn(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.textContent ?? "";
  // A link is the natural content to leave for readers without scripts.
  if (node instanceof HTMLAnchorElement && node.hash) return `${node.hash}\n`;
  const inside = [...node.childNodes].map(textIn).join("");
  return LINE_BREAKERS.includes(node.nodeName) && !inside.endsWith("\n") ? `${inside}\n` : inside;
}
