import type { ComponentChildren, JSX } from "preact";
import { sendPalette } from "../../browser/player/palette.ts";
import { type Cue, feedback } from "../../browser/site/feedback.ts";
import { type Preferences, preferences, setPreference } from "../../browser/site/preferences.ts";
import { Dialog } from "./Dialog.tsx";
import { LanguageMenu } from "./LanguageMenu.tsx";
import { Swatch } from "./Swatch.tsx";
import { Switch } from "./Switch.tsx";
import { say } from "../../words/say.ts";

interface ChoiceProps<Name extends keyof Preferences> {
  name: Name;
  legend: string;
  options: [value: Preferences[Name], label: string][];
  /** What to draw above an option's label. */
  sample?(value: Preferences[Name]): ComponentChildren;
  onChoose?(value: Preferences[Name]): void;
}

function Choice<Name extends keyof Preferences>(
  { name, legend, options, sample, onChoose }: ChoiceProps<Name>,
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
              checked={preferences().value[name] === value}
              onChange={() => {
                setPreference(name, value);
                onChoose?.(value);
              }}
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

function PreferenceSwitch({ name, label, cue }: SwitchProps): JSX.Element {
  const onChange = (on: boolean): void => {
    setPreference(name, on);
    if (on && cue) feedback(cue);
  };
  return <Switch name={name} label={label} on={preferences().value[name]} onChange={onChange} />;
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

/** The settings of every game. Each takes effect at once. */
export function Settings(): JSX.Element {
  const themes = say.settings.themes, palettes = say.settings.palettes, when = say.settings.symbolsWhen;
  return (
    <div class="flex flex-col gap-3">
      <LanguageMenu />
      <Choice
        name="theme"
        legend={say.settings.theme}
        options={[["system", themes.system], ["light", themes.light], ["dark", themes.dark]]}
      />
      <Choice
        name="palette"
        legend={say.settings.palette}
        options={[["calm", palettes.calm], ["bold", palettes.bold], ["soft", palettes.soft], [
          "red-green",
          palettes.redGreen,
        ]]}
        sample={paletteSample}
        onChoose={sendPalette}
      />
      <Choice
        name="symbols"
        legend={say.settings.symbols}
        options={[[null, when.many], [true, when.always], [false, when.never]]}
      />
      <div>
        <PreferenceSwitch name="sound" label={say.settings.sounds} cue="turn" />
        {"vibrate" in navigator && (
          <PreferenceSwitch name="vibration" label={say.settings.vibration} cue="turn" />
        )}
        <PreferenceSwitch name="shortcuts" label={say.settings.shortcuts} />
      </div>
    </div>
  );
}

export function SettingsDialog({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title={say.site.settings} onClose={onClose}>
      <Settings />
    </Dialog>
  );
}
