import type { Playback } from "../../engine/playback.ts";

/** More marks than this could not be told apart on a scrubber. */
const MOST_EVENTS = 100;

/** What the dialog needs to know of the runs that it shows. */
export interface Timeline {
  last: number;
  /** The steps at which something happens; none if there are too many to mark. */
  events: number[];
  /** The run makes maps that add up. */
  hasChapters: boolean;
  hasKeys: boolean;
}

/** Of one run, or of two that play side by side. It frees them. */
export function timelineOf(playbacks: Playback[]): Timeline {
  const timeline = { last: 0, hasChapters: false, hasKeys: false };
  const events = new Set<number>();
  for (const playback of playbacks) {
    const { last } = playback.facts();
    let step = playback.eventAfter(0);
    for (; step < last && events.size <= MOST_EVENTS; step = playback.eventAfter(step)) {
      events.add(step);
    }
    timeline.last = Math.max(timeline.last, last);
    timeline.hasChapters ||= playback.script().chapters.length > 1;
    timeline.hasKeys ||=
      playback.workings(0, { language: "en", zeroBased: false }).keys !== undefined;
    playback.free();
  }
  return { ...timeline, events: events.size > MOST_EVENTS ? [] : [...events] };
}
