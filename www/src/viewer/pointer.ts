import type { Pos } from "../engine/index.ts";
import { type BoardState, isSameCell } from "./board-state.ts";
import type { Drag, Gestures, Point } from "./gestures.ts";

/** A click may wander this many pixels. */
const TAP_SLOP = 6;
const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;

/** Turns mouse, pen and touch on a canvas into drags, taps, pans and zooms. */
export class PointerInput {
  readonly #down = new Map<number, Point>();
  #drag: Drag | undefined;
  #cell: Pos | undefined;
  /** Where a press that may still be a tap began. */
  #tapStart: Point | undefined;
  #isPanning = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly state: BoardState,
    private readonly gestures: () => Gestures,
    /** Whether the map pans and zooms. A figure's does not, so that the reader can scroll past it. */
    private readonly isNavigable: boolean,
  ) {}

  listen(signal: AbortSignal): void {
    const { canvas } = this;
    canvas.addEventListener("pointerdown", (event) => this.#press(event), { signal });
    canvas.addEventListener("pointermove", (event) => this.#move(event), { signal });
    canvas.addEventListener("pointerup", (event) => this.#release(event), { signal });
    canvas.addEventListener("pointercancel", (event) => this.#lose(event), { signal });
    canvas.addEventListener("pointerleave", (event) => this.#leave(event), { signal });
    canvas.addEventListener("keydown", ({ key }) => key === "Escape" && this.#cancel(), { signal });
    signal.addEventListener("abort", () => this.#cancel());
    if (!this.isNavigable) return;
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { signal, passive: false });
    const keepMenuShut = (event: Event) => this.gestures().press && event.preventDefault();
    canvas.addEventListener("contextmenu", keepMenuShut, { signal });
    // On Linux, letting go of the middle button pastes whatever was last selected.
    for (const name of ["mouseup", "auxclick"] as const) {
      const keepFromPasting = (it: MouseEvent) =>
        it.button === MIDDLE_BUTTON && it.preventDefault();
      canvas.addEventListener(name, keepFromPasting, { signal });
    }
  }

  #press(event: PointerEvent): void {
    const point = this.#pointOf(event);
    this.canvas.setPointerCapture(event.pointerId);
    this.#down.set(event.pointerId, point);
    this.#cancel();
    if (this.#down.size > 1 || event.button === MIDDLE_BUTTON) {
      this.#isPanning = true;
      return;
    }
    this.#cell = this.state.board.cellAt(point.x, point.y);
    this.state.pointAt(this.#cell);
    this.#drag = this.gestures().press?.(this.#cell, event.button === RIGHT_BUTTON, point);
    this.#isPanning = !this.#drag;
    if (!this.#drag && event.button === 0) this.#tapStart = point;
  }

  #move(event: PointerEvent): void {
    const point = this.#pointOf(event);
    const before = this.#down.get(event.pointerId);
    if (before && this.#isPanning) {
      if (this.#tapStart && distance(point, this.#tapStart) < TAP_SLOP) return;
      this.#tapStart = undefined;
      this.#down.set(event.pointerId, point);
      if (this.isNavigable && !this.#scrollsPage(event)) this.#pan(event.pointerId, before, point);
      return;
    }
    if (before) this.#down.set(event.pointerId, point);
    const cell = this.state.board.cellAt(point.x, point.y);
    this.state.pointAt(cell);
    if (!isSameCell(cell, this.#cell)) this.#drag?.move(cell);
    this.#cell = cell;
  }

  /** One finger scrolls the page, unless it can draw or the map is zoomed. The CSS agrees. */
  #scrollsPage({ pointerType }: PointerEvent): boolean {
    const isOneFinger = pointerType === "touch" && this.#down.size === 1;
    return isOneFinger && !this.gestures().press && this.state.board.placement().fitted;
  }

  /** One pointer drags the map. With two, the other one's spot stays under it as they pinch. */
  #pan(id: number, from: Point, to: Point): void {
    const other = [...this.#down].find(([otherId]) => otherId !== id)?.[1];
    this.state.move((board) => {
      const share = other ? 0.5 : 1;
      board.pan((to.x - from.x) * share, (to.y - from.y) * share);
      if (!other) return;
      const factor = Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
      board.zoom(factor, (to.x + other.x) / 2, (to.y + other.y) / 2);
    });
  }

  #release(event: PointerEvent): void {
    const [drag, cell, isTap] = [this.#drag, this.#cell, this.#tapStart !== undefined];
    this.#drag = undefined;
    this.#lose(event);
    if (!cell) return;
    drag?.end(cell);
    if (isTap && this.state.contains(cell)) this.gestures().tap?.(cell);
  }

  #lose(event: PointerEvent): void {
    this.#down.delete(event.pointerId);
    this.#cancel();
  }

  #cancel(): void {
    this.#drag?.cancel();
    this.#drag = undefined;
    this.#tapStart = undefined;
  }

  /** A finger cannot hover, so the cursor stays where it was lifted. */
  #leave(event: PointerEvent): void {
    const isHovering = event.pointerType !== "touch" && !this.state.isKeyboardDriven.peek();
    if (isHovering) this.state.pointAt(undefined);
  }

  #wheel(event: WheelEvent): void {
    event.preventDefault();
    const { x, y } = this.#pointOf(event);
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
    // A pinch on a trackpad arrives as a wheel with Ctrl, in far smaller steps.
    const turn = Math.max(-150, Math.min(150, event.deltaY * pixels * (event.ctrlKey ? 5 : 1)));
    this.state.move((board) => board.zoom(Math.exp(-turn / 500), x, y));
  }

  #pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
