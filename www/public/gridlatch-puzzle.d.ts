/** Importing this defines `<gridlatch-puzzle>`. Where there is no DOM, it does nothing. */

declare global {
  interface HTMLElementTagNameMap {
    "gridlatch-puzzle": HTMLElement;
  }
}

export {};
