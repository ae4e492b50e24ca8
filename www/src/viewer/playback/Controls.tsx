import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/text.ts";
import { type Player, SPEEDS } from "./player.ts";
import { grouped, text } from "./text.ts";

interface Props {
  player: Player;
  /** For a figure in a post: one line, without the events and the speed. */
  isCompact?: boolean;
  /** What to call the previous event and the next. */
  events?: [string, string];
}

/** Play, pause, steps, events, the scrubber and the speed. */
export function Controls({ player, isCompact, events }: Props) {
  const t = useText(text);
  const { first, last } = player;
  const [step, isPlaying] = [player.step.value, player.isPlaying.value];
  const [isAtFirst, isAtLast] = [step === first, step === last];
  const key = (name: string) => (isCompact ? undefined : name);
  return (
    <div class={isCompact ? "transport compact" : "transport"}>
      <div class="transport-buttons">
        {!isCompact && (
          <Button
            icon="skipBack"
            label={events?.[0] ?? t.previousEvent}
            shortcut="{"
            disabled={isAtFirst}
            onClick={() => player.previousEvent()}
          />
        )}
        <Button
          icon="previous"
          label={t.back}
          shortcut={key("[")}
          disabled={isAtFirst}
          onClick={() => player.stepBy(-1)}
        />
        <Button
          primary
          icon={isPlaying ? "pause" : "resume"}
          label={isPlaying ? t.pause : t.play}
          shortcut={key("P")}
          onClick={() => player.toggle()}
        />
        <Button
          icon="next"
          label={t.forward}
          shortcut={key("]")}
          disabled={isAtLast}
          onClick={() => player.stepBy(1)}
        />
        {!isCompact && (
          <Button
            icon="skipForward"
            label={events?.[1] ?? t.nextEvent}
            shortcut="}"
            disabled={isAtLast}
            onClick={() => player.nextEvent()}
          />
        )}
      </div>
      <div class="scrubber">
        <input
          type="range"
          aria-label={t.step}
          aria-valuetext={t.position(grouped(step), grouped(last))}
          min={first}
          max={last}
          value={step}
          onInput={({ currentTarget }) => player.seek(currentTarget.valueAsNumber)}
        />
        {/* As wide as it will get, so that the scrubber keeps its length. */}
        <span aria-hidden="true" style={{ minWidth: `${2 * grouped(last).length + 1.5}ch` }}>
          {grouped(step)} / {grouped(last)}
        </span>
      </div>
      {!isCompact && (
        <select
          aria-label={t.speed}
          value={player.speed.value}
          onChange={({ currentTarget }) => {
            player.speed.value = Number(currentTarget.value);
          }}
        >
          {SPEEDS.map((speed) => (
            <option key={speed} value={speed}>
              {t.perSecond(grouped(speed))}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}
