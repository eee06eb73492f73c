import type { JSX } from "preact";
import { GAMES } from "../../games";
import { lineupOf } from "../../match/next-choice";
import { isSetupSent } from "../../match/read";
import { withGame } from "../../match/setup";
import { Choice } from "../common/choice";
import { Name } from "../common/names";
import { useGame } from "../game-context";
import { LengthFields, useSetup } from "./setup-form";

export function NextGameForm(): JSX.Element {
  const { match } = useGame();
  const { setup, onChange } = useSetup();
  return (
    <fieldset class="setup stack" disabled={isSetupSent(match)}>
      {!match.fixed.game && (
        <Choice
          legend="Next game"
          options={GAMES}
          chosen={setup.game}
          label={({ name }) => name}
          onChoose={(game) => onChange(withGame(setup, game))}
          takesFocus
        />
      )}
      {!match.fixed.length && <LengthFields />}
      <Lineup />
    </fieldset>
  );
}

function Lineup(): JSX.Element | null {
  const { match, screen } = useGame();
  const { setup, onChange } = useSetup();
  const lineup = match.session && lineupOf(match, match.session);
  if (!lineup) return null;
  const toggled = (id: number) =>
    lineup.includes(id) ? lineup.filter((other) => other !== id) : [...lineup, id];
  return (
    <fieldset class="modes">
      <legend>Who plays? The others keep their places and wins.</legend>
      {screen.people.concat(screen.bench).map(({ id, name, absence }) => (
        <label key={id}>
          <input
            type="checkbox"
            checked={lineup.includes(id)}
            onChange={() => onChange({ ...setup, lineup: toggled(id) })}
          />
          <Name of={name} />
          {absence && <span class="tag">{absence}</span>}
        </label>
      ))}
    </fieldset>
  );
}
