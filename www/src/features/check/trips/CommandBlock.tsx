import type { ComponentChildren } from "preact";
import { CopyButton } from "../../../ui/CopyButton.tsx";

interface Props {
  label: string;
  lines: (string | undefined)[];
  /** What stands beside the button. */
  children?: ComponentChildren;
}

/** Lines to paste into a terminal. */
export function CommandBlock({ label, lines, children }: Props) {
  const shown = lines.filter((line) => line !== undefined);
  return (
    <figure class="command-block" aria-label={label}>
      <div>
        {children}
        <CopyButton content={shown.join("\n")} />
      </div>
      <pre>
        {shown.map((line) => (
          <code key={line}>
            {line
              .split(/( )/)
              .map((word, index) => (word === " " ? word : <span key={index}>{word}</span>))}
          </code>
        ))}
      </pre>
    </figure>
  );
}
