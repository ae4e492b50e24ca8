import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon.tsx";

interface Props {
  onClick: () => void;
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  /** The key that does the same, for the tooltip. */
  shortcut?: string;
  primary?: boolean;
  /** Without a border. Buttons that show only an icon always are. */
  quiet?: boolean;
  pressed?: boolean;
  disabled?: boolean;
  children?: ComponentChildren;
}

export function Button(props: Props) {
  const { onClick, icon, label, shortcut, primary, quiet, pressed, disabled, children } = props;
  const classes = ["button", primary && "primary", (quiet || !children) && "quiet"];
  return (
    <button
      type="button"
      class={classes.filter(Boolean).join(" ")}
      aria-label={label}
      title={label && shortcut ? `${label} (${shortcut})` : (label ?? shortcut)}
      aria-pressed={pressed}
      // A button that is truly disabled drops the keyboard's focus, as Undo would at its last step.
      aria-disabled={disabled}
      onClick={disabled ? undefined : () => onClick()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
