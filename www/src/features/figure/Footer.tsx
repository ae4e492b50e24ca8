import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { useText } from "../../ui/text.ts";
import type { Showing } from "./playback.ts";
import type { FigureState } from "./state.ts";
import { text } from "./text.ts";

interface Props {
  state: FigureState;
  /** The address of the playground, if there is one to link to. */
  site: string | undefined;
  showing: Showing | undefined;
}

export function Footer({ state, site, showing }: Props) {
  const t = useText(text);
  const { isAnswerHidden, isEditing, isEdited } = state;
  const reveal = () => {
    isAnswerHidden.value = false;
  };
  return (
    <div class="figure-foot">
      {isAnswerHidden.value ? (
        <Button quiet icon="check" onClick={reveal}>
          {t.reveal}
        </Button>
      ) : (
        <Button
          quiet
          icon={isEditing.value ? "check" : "brush"}
          onClick={() => state.toggleEditing()}
        >
          {isEditing.value ? t.done : t.edit}
        </Button>
      )}
      {(isEditing.value || isEdited.value) && (
        <Button
          quiet
          icon="undo"
          label={t.reset}
          disabled={!isEdited.value}
          onClick={() => state.reset()}
        >
          <span class={isEditing.value ? undefined : "roomy-only"}>{t.reset}</span>
        </Button>
      )}
      {site && <FullPage state={state} site={site} showing={showing} />}
    </div>
  );
}

/** A sandbox may block the new tab without a word, so the address can be shown as text too. */
function FullPage({ state, site, showing }: Props) {
  const t = useText(text);
  const showsAddress = useSignal(false);
  const { session, view } = state;
  const { player } = showing ?? {};
  // A large map's code is too slow to make for every frame. Reaching for the link pauses.
  const step = player?.isPlaying.value ? player.step.peek() : player?.step.value;
  const bare = view.bare && state.isAnswerHidden.value;
  const code = useMemo(() => {
    const { challenge, zeroBased } = view;
    const playback = challenge ? undefined : showing?.viewAt(step ?? 0);
    return session.editor.link({ ...playback, challenge, zeroBased, bare });
  }, [session.commits.value, showing, step, bare]);
  const address = `${site}#${code}`;
  const pause = () => player?.pause();
  const [label, short] = state.view.challenge ? [t.play, t.playShort] : [t.open, "Gridlatch"];
  return (
    <>
      <a
        class="button quiet"
        href={address}
        target="_blank"
        rel="noopener"
        aria-label={label}
        onPointerDown={pause}
        onFocus={pause}
      >
        <span class="roomy-only">{label}</span>
        <span class="narrow-only">{short}</span>
        <Icon name="outward" />
      </a>
      <Button
        icon="link"
        label={t.address}
        pressed={showsAddress.value}
        onClick={() => {
          pause();
          showsAddress.value = !showsAddress.value;
        }}
      />
      {showsAddress.value && (
        <input
          readOnly
          aria-label={t.address}
          value={address}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </>
  );
}
