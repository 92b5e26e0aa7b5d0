interface Props {
  label: string;
  value: string | undefined;
  /** The empty value stands for none. */
  options: (readonly [value: string, title: string])[];
  onChange(value: string | undefined): void;
  isSmall?: boolean;
}

export function Select({ label, value = "", options, onChange, isSmall }: Props) {
  // A link may name what is not on offer, and the control must not then show something else.
  const all = options.some(([one]) => one === value) ? options : [[value, value] as const, ...options];
  return (
    <select
      aria-label={label}
      title={label}
      className={`control max-w-[min(20rem,100%)] ${isSmall ? "control-small" : ""}`}
      value={value}
      onChange={({ target }) => onChange(target.value || undefined)}
    >
      {all.map(([one, title]) => (
        <option key={one} value={one}>
          {title}
        </option>
      ))}
    </select>
  );
}
