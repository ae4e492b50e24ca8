/** The names of files. Each says what it holds, and ends in a digest that tells it from the like. */

import type { Form } from "../../engine/tools.ts";
import type { Choices } from "./choices.ts";

/** Leaves room for the rest in the length that a file's name is cut to. */
const LONGEST_TITLE = 32;

/** `details` is whatever else the file depends on. */
export function nameOf(choices: Choices, form: Form = "still", details?: unknown): string {
  const { title, kind, size } = choices.app.session.facts.peek();
  const words = [...title].slice(0, LONGEST_TITLE).join("");
  const puzzle = /[\p{L}\p{N}]/u.test(words) ? words : `${kind} ${size.height}x${size.width}`;
  const whole = JSON.stringify([choices.code.peek(), form, details]);
  const content = contentOf(choices, form);
  return `${puzzle} ${puzzle.toLowerCase().startsWith(content) ? "" : content} ${digest(whole)}`;
}

function contentOf(choices: Choices, form: Form): string {
  const { algorithm, compared, step = 0, asked, challenge, bare, zeroBased } = choices.view.peek();
  const names = [compared, algorithm].flatMap(
    (wanted) => choices.algorithms.peek().find(({ code }) => code === wanted)?.name ?? [],
  );
  const [runs, first] = [names.join(" vs "), zeroBased ? 0 : 1];
  if (form === "chapters") return `${runs} sum`;
  if (form === "slices") return `${runs} maps step ${step}`;
  if (form !== "still") {
    if ("animatedSlices" in form)
      return `${runs} maps steps ${form.animatedSlices.from} ${form.animatedSlices.to}`;
    if ("animation" in form) return `${runs} steps ${form.animation.from} ${form.animation.to}`;
    return "strip" in form ? `${runs} strip` : "counter-example";
  }
  if (runs) return `${runs} step ${step}`;
  if (asked) return `ask ${asked.row + first} ${asked.col + first}`;
  return challenge ? "challenge" : bare ? "map" : "solution";
}

/** FNV-1a, as five letters and digits. */
function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return ((hash >>> 0) % 36 ** 5).toString(36).padStart(5, "0");
}
