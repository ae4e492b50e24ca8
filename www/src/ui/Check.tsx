interface Props {
  label: string;
  isOn: boolean;
  set: (isOn: boolean) => void;
}

export function Check({ label, isOn, set }: Props) {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={isOn}
        onChange={({ currentTarget }) => set(currentTarget.checked)}
      />
      {label}
    </label>
  );
}
