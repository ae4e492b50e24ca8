type KeyPress = Pick<KeyboardEvent, "key" | "code" | "shiftKey">;

/** What the keys type without and with Shift on the US layout, which Korean keyboards share. */
const SYMBOLS: Record<string, string> = {
  Digit0: "0)",
  Digit1: "1!",
  Digit2: "2@",
  Digit3: "3#",
  Digit4: "4$",
  Digit5: "5%",
  Digit6: "6^",
  Digit7: "7&",
  Digit8: "8*",
  Digit9: "9(",
  Minus: "-_",
  Equal: "=+",
  BracketLeft: "[{",
  BracketRight: "]}",
  Period: ".>",
  Slash: "/?",
  Space: "  ",
};

/**
 * `event.key` as it would be with the input method off. With Korean on, a browser reports a jamo
 * or "Process", and only the physical key tells what was meant.
 */
export function latinKey({ key, code, shiftKey }: KeyPress): string {
  const isMasked = key === "Process" || key === "Unidentified" || /[^ -~]/.test(key);
  if (!isMasked) return key;
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  if (letter) return shiftKey ? letter : letter.toLowerCase();
  return SYMBOLS[code]?.[Number(shiftKey)] ?? code;
}

/** Whether a key press or a paste belongs to a field, and not to the page. */
export function isInField({ target }: Event): boolean {
  const typedIn = "textarea, select, input:not([type=checkbox], [type=radio], [type=range])";
  return target instanceof HTMLElement && (target.isContentEditable || target.matches(typedIn));
}

export function isInDialog({ target }: Event): boolean {
  return target instanceof Element && target.closest("dialog") !== null;
}
