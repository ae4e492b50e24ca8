import { fileFacts, type Kind, type Phrase } from "../engine/index.ts";
import { LIMITS } from "../engine/tables.ts";
import { download } from "../ui/download.ts";
import { defineText, phrase } from "../ui/text.ts";
import type { App } from "./app.ts";

const text = defineText({
  en: {
    tooLarge: (name: string, limit: number) => `${name} is too large. The limit is ${limit} MiB.`,
    unreadable: (name: string) => `${name} could not be read. It may be a folder.`,
  },
  ko: {
    tooLarge: (name: string, limit: number) =>
      `${name}: 파일이 너무 큽니다. 최대 ${limit} MiB입니다.`,
    unreadable: (name: string) => `${name}: 파일을 읽지 못했습니다. 폴더가 아닌지 확인해 주세요.`,
  },
});

/** Opens a file as a new draft, or shows why not. */
export async function openFile(app: App, file: File): Promise<void> {
  const content = await readTextFile(app, file);
  if (content !== undefined) app.open(content);
}

/** Reads a file in UTF-8, UTF-16 or CP949, or shows why not. */
export async function readTextFile(app: App, file: File): Promise<string | undefined> {
  const refuse = (message: Phrase): undefined => {
    app.notice.value = { message, isError: true };
  };
  const load = async (blob: Blob) => {
    const content = await blob.arrayBuffer().catch(() => undefined);
    if (!content) refuse(phrase(text, (t) => t.unreadable(file.name)));
    return content && new Uint8Array(content);
  };
  // The start of a large file tells whether the rest is worth loading.
  const start = await load(file.size > LIMITS.bytes ? file.slice(0, 4096) : file);
  if (!start) return;
  const { binary, mostBytes } = fileFacts(start);
  if (binary) return refuse(binary);
  if (file.size > mostBytes) {
    return refuse(phrase(text, (t) => t.tooLarge(file.name, mostBytes / 2 ** 20)));
  }
  const bytes = start.length < file.size ? await load(file) : start;
  return bytes && new TextDecoder(fileFacts(bytes).encoding).decode(bytes);
}

export function saveJudgeText({ session }: App): void {
  const { name, kind } = session.facts.peek();
  download(session.editor.wholeText(), name || kind, "txt");
}

export function saveDraftFile(draft: string, { title, kind }: { title: string; kind: Kind }): void {
  download(new Blob([draft]), title || kind, "gridlatch");
}
