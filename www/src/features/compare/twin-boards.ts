import { effect } from "@preact/signals";
import type { Board } from "../../engine/index.ts";
import { BoardState } from "../../viewer/board-state.ts";
import type { Session } from "../../viewer/session.ts";

/** A board whose zooms and pans its twin makes too. */
class Twin extends BoardState {
  twin?: Twin;

  override move(camera: (board: Board) => void, isEcho = false): void {
    super.move(camera);
    if (!isEcho) this.twin?.move(camera, true);
  }
}

/** Two boards of one size that show the same part of a map, and point at the same cell. */
export class TwinBoards {
  readonly left: Twin;
  readonly right: Twin;
  readonly #stops: (() => void)[];

  constructor(session: Session) {
    [this.left, this.right] = [new Twin(session), new Twin(session)];
    this.#stops = [follow(this.left, this.right), follow(this.right, this.left)];
  }

  free(): void {
    for (const stop of this.#stops) stop();
    this.left.free();
    this.right.free();
  }
}

function follow(leader: Twin, follower: Twin): () => void {
  leader.twin = follower;
  return effect(() => {
    follower.cursor.value = leader.cursor.value;
  });
}
