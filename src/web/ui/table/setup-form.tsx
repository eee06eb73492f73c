import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Length } from "../../../games/game";
import { isFixed } from "../../../games/length";
import { defaultName } from "../../../session/names";
import { DRAWINGS } from "../../drawings";
import { GAMES, mainGameOf } from "../../games";
import { isSetupSent } from "../../match/read";
import {
  lengthOf,
  type Mode,
  modesOf,
  NO_LENGTH,
  plannedSeats,
  type Setup,
  usualLength,
  withGame,
} from "../../match/setup";
import { Action } from "../common/action";
import { Choice } from "../common/choice";
import { useEnterKey } from "../common/enter-key";
import { NameField } from "../common/name-field";
import { useGame } from "../game-context";

export function useSetup(): { setup: Setup; onChange(setup: Setup): void } {
  const { match, dispatch } = useGame();
  return { setup: match.setup, onChange: (setup) => dispatch({ type: "changed-setup", setup }) };
}

function withName(names: string[], seat: number, name: string): string[] {
  return names.map((other, at) => (at === seat ? name : other));
}

/** The name that this browser's player takes into the next game that they create or join. */
export function OwnName(props: { placeholder?: string }): JSX.Element {
  const { setup, onChange } = useSetup();
  const onInput = (name: string) => onChange({ ...setup, names: withName(setup.names, 0, name) });
  const isLocked = isSetupSent(useGame().match);
  return (
    <NameField
      label="Your name"
      isLocked={isLocked}
      value={setup.names[0] ?? ""}
      onInput={onInput}
      {...props}
    />
  );
}

export function SetupForm(): JSX.Element {
  const { setup, onChange } = useSetup();
  const { match } = useGame();
  const { fixed } = match;
  const { game, mode } = setup;
  const variants = fixed.game ? [] : GAMES.filter((other) => mainGameOf(other) === mainGameOf(game));
  const hasVariants = variants.length > 1;
  const isForTwo = game.seatCount.max === 2;
  const labels: Record<Mode, string> = {
    alone: "Just me",
    computer: "Me and the computer",
    device: isForTwo ? "Two on this device" : "Several on this device",
    invite: isForTwo ? "Invite a friend" : "Invite by link",
    watch: "Watch two computers",
  };
  return (
    <fieldset class="setup stack" disabled={isSetupSent(match)}>
      {hasVariants && (
        <Choice
          legend="Rules"
          takesFocus
          options={variants}
          chosen={game}
          label={({ id, name }) => DRAWINGS[id].rulesLabel ?? name}
          onChoose={(game) => onChange(withGame(setup, game))}
        />
      )}
      <Choice
        legend="Who plays?"
        takesFocus={!hasVariants}
        options={modesOf(game)}
        chosen={mode}
        label={(option) => labels[option]}
        onChoose={(mode) => onChange({ ...setup, mode })}
      />
      <Players />
      {!fixed.length && <LengthFields />}
    </fieldset>
  );
}

function Players(): JSX.Element {
  const { setup, onChange } = useSetup();
  const { game, mode, isHostPlaying } = setup;
  const list = mode === "watch" ? "computerNames" : "names";
  const seats = plannedSeats(setup);
  const kinds = seats.map(({ kind }) => kind);
  const isSeveral = mode === "device" || mode === "watch";
  return (
    <>
      <div class="row">
        {seats.map(
          ({ typed }, seat) =>
            typed !== undefined && (
              <NameField
                key={seat}
                label={isSeveral ? defaultName(kinds, seat) : "Your name"}
                value={typed}
                onInput={(name) => onChange({ ...setup, [list]: withName(setup[list], seat, name) })}
              />
            ),
        )}
      </div>
      {mode === "device" && game.seatCount.max > 2 && <PlayerCount />}
      {mode === "invite" && (
        <label class="check">
          <input
            type="checkbox"
            checked={!isHostPlaying}
            onChange={() => onChange({ ...setup, isHostPlaying: !isHostPlaying })}
          />
          I only show the table, and do not play
        </label>
      )}
    </>
  );
}

function PlayerCount(): JSX.Element {
  const { setup, onChange } = useSetup();
  const { game, names } = setup;
  const row = useRef<HTMLDivElement>(null);
  const shownCount = useRef(names.length);
  useLayoutEffect(() => {
    // A new field above pushes these buttons down.
    if (names.length > shownCount.current) row.current?.scrollIntoView({ block: "nearest" });
    shownCount.current = names.length;
  }, [names.length]);
  return (
    <div class="row" ref={row}>
      <Action
        isOff={names.length >= game.seatCount.max}
        onPress={() => onChange({ ...setup, names: [...names, ""] })}
      >
        Add a player
      </Action>
      <Action isOff={names.length <= 2} onPress={() => onChange({ ...setup, names: names.slice(0, -1) })}>
        One fewer
      </Action>
    </div>
  );
}

export function LengthFields(): JSX.Element {
  const { setup, onChange } = useSetup();
  const usual = usualLength(setup);
  const length = lengthOf(setup);
  const part = length.targetScore !== null ? "targetScore" : length.totalRounds !== null ? "totalRounds" : "";
  const starts = { totalRounds: usual.totalRounds ?? 10, targetScore: usual.targetScore ?? 20 };
  const set = (changes: Partial<Length>) =>
    onChange({ ...setup, length: { ...NO_LENGTH, ...changes }, isLengthChosen: true });
  const choose = (value: string) =>
    set(value === "totalRounds" || value === "targetScore" ? { [value]: starts[value] } : {});
  return (
    <div class="row">
      <label class="field">
        Play
        <select value={part} onChange={(event) => choose(event.currentTarget.value)}>
          {!isFixed(usual) && <option value="">Until I stop</option>}
          <option value="totalRounds">Some rounds</option>
          {setup.game.takesTarget && <option value="targetScore">To a target</option>}
        </select>
      </label>
      {part && (
        <NumberField
          label={part === "totalRounds" ? "Rounds" : "Points"}
          value={length[part] ?? 0}
          onChange={(value) => set({ [part]: value })}
        />
      )}
    </div>
  );
}

/** It keeps the text as typed. Writing the number back would drop the point of "2." and move the caret. */
function NumberField(props: { label: string; value: number; onChange(value: number): void }): JSX.Element {
  const { label, value, onChange } = props;
  const [typed, setTyped] = useState(`${value}`);
  const read = (text: string) => Number(text.normalize("NFKC"));
  function onInput(text: string): void {
    setTyped(text);
    onChange(read(text));
  }
  return (
    <label class="field narrow">
      {label}
      <input
        type="text"
        inputMode="numeric"
        value={Object.is(read(typed), value) ? typed : value}
        onInput={(event) => onInput(event.currentTarget.value)}
        onKeyDown={useEnterKey()}
      />
    </label>
  );
}
