import type { JSX } from "preact";
import { GAMES } from "../../games";
import { seatsToChooseFrom } from "../../match/next-choice";
import { withGame } from "../../match/setup";
import { Choice } from "../common/choice";
import { Name } from "../common/names";
import { useGame } from "../game-context";
import { LengthFields, useSetup } from "./setup-form";

export function NextGameForm(): JSX.Element {
  const { match, screen } = useGame();
  const { setup, onChange } = useSetup();
  const { sittingOut } = setup;
  const seats = seatsToChooseFrom(match);
  function toggle(seat: number): void {
    const others = sittingOut.filter((other) => other !== seat);
    onChange({ ...setup, sittingOut: sittingOut.includes(seat) ? others : [...others, seat] });
  }
  return (
    <div class="setup">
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
      {seats.length > 0 && (
        <fieldset class="modes">
          <legend>Who sits out? Their wins start again from 0.</legend>
          {seats.map((seat) => (
            <label key={seat}>
              <input type="checkbox" checked={sittingOut.includes(seat)} onChange={() => toggle(seat)} />
              <Name of={screen.names[seat]} />
            </label>
          ))}
        </fieldset>
      )}
    </div>
  );
}
