/** Splits a file at each comment of the form `--- title`, into pairs of a title and its code. */
export function snippetsIn(text: string): [string, string][] {
  const [, ...parts] = text.split(/^(?:#|\/\/) --- (.*)\n/m);
  return parts.flatMap((title, at) => (at % 2 === 0 ? [[title, parts[at + 1] ?? ""]] : []));
}
