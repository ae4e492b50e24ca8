/** Offers `content` as a file named after `title`, less what file systems refuse. */
export function download(content: Blob | string, title: string, ending: string): void {
  const blob = typeof content === "string" ? new Blob([content], { type: "text/plain" }) : content;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = fileName(title, ending);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function fileName(title: string, ending: string): string {
  const words = title.match(/[\p{L}\p{N}]+/gu) ?? ["gridlatch"];
  return `${[...words.join("-")].slice(0, 100).join("")}.${ending}`;
}
