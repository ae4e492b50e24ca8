import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";

/** Makes a wasm handle, and frees it when `inputs` change or the component goes. */
export function useHandle<T extends { free(): void } | undefined>(
  make: () => T,
  inputs: readonly unknown[],
): T {
  const handle = useMemo(make, inputs);
  useEffect(() => () => handle?.free(), [handle]);
  return handle;
}

/** Listens on the window for as long as the component is there. */
export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const forward = (event: WindowEventMap[Name]) => latest.current(event);
    addEventListener(name, forward);
    return () => removeEventListener(name, forward);
  }, [name]);
}
