import type { ComponentChildren, JSX } from "preact";
import { type Cue, feedback } from "../../browser/feedback.ts";
import { type Preferences, preferences, setPreference } from "../../browser/preferences.ts";
import { Swatch } from "./Swatch.tsx";

interface ChoiceProps<Name extends keyof Preferences> {
  name: Name;
  legend: string;
  options: [value: Preferences[Name], label: string][];
  /** What to draw above an option's label. */
  sample?(value: Preferences[Name]): ComponentChildren;
}

function Choice<Name extends keyof Preferences>(
  { name, legend, options, sample }: ChoiceProps<Name>,
): JSX.Element {
  return (
    <fieldset>
      <legend class="mb-1 font-bold">{legend}</legend>
      <div class="choices">
        {options.map(([value, label]) => (
          <label key={label}>
            <input
              type="radio"
              name={name}
              checked={preferences.value[name] === value}
              onChange={() => setPreference(name, value)}
            />
            {sample?.(value)}
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  name: "shortcuts" | "sound" | "vibration";
  label: string;
  /** Given when it is switched on, to show what it is like. */
  cue?: Cue;
}

function Switch({ name, label, cue }: SwitchProps): JSX.Element {
  const onChange = ({ currentTarget: { checked } }: JSX.TargetedEvent<HTMLInputElement>): void => {
    setPreference(name, checked);
    if (checked && cue) feedback(cue);
  };
  return (
    <label
      class="flex min-h-[2.75rem] cursor-pointer items-center justify-between gap-3 font-bold"
      data-setting={name}
    >
      {label}
      <input
        type="checkbox"
        class="h-6 w-6 flex-none"
        checked={preferences.value[name]}
        onChange={onChange}
      />
    </label>
  );
}

function paletteSample(palette: Preferences["palette"]): JSX.Element {
  return (
    <span class="palette-sample" data-palette={palette}>
      {[0, 1, 2, 3, 4, 5].map((color) => (
        <span key={color} class="swatched">
          <Swatch color={color} />
        </span>
      ))}
    </span>
  );
}

/** The settings of both games. Each takes effect at once. */
export function Settings(): JSX.Element {
  return (
    <div class="flex flex-col gap-3">
      <Choice
        name="theme"
        legend="Theme"
        options={[["system", "Device's"], ["light", "Light"], ["dark", "Dark"]]}
      />
      <Choice
        name="palette"
        legend="Palette"
        options={[["bold", "Bold"], ["soft", "Soft"], ["red-green", "Color-blind"]]}
        sample={paletteSample}
      />
      <Choice
        name="symbols"
        legend="Symbols on flood boards"
        options={[[null, "Above six colors"], [true, "Always"], [false, "Never"]]}
      />
      <div>
        <Switch name="sound" label="Sounds" cue="turn" />
        {"vibrate" in navigator && <Switch name="vibration" label="Vibration" cue="turn" />}
        <Switch name="shortcuts" label="Shortcut keys" />
      </div>
    </div>
  );
}
