import { useState } from 'preact/hooks';
import { gainBoost } from '../../../game/gaining.ts';
import {
  type Absorption,
  absorbHit,
  absorptions,
  concede,
  sayAbsorption,
  takeOut,
} from '../../../game/harming.ts';
import { inTurn, type Move } from '../../../game/move.ts';
import { type Card, nameOf } from '../../../mechanics/fate/card.ts';
import { concessionPay } from '../../../mechanics/fate/harm.ts';
import { Choice } from '../choice.tsx';
import { TextBox } from '../fields.tsx';
import { Form } from '../form.tsx';
import { Help } from '../help/help.tsx';
import { Sheet } from '../sheet.tsx';
import { Stepper } from '../stepper.tsx';
import { Switch } from '../switch.tsx';
import { actAloud } from '../use-game.ts';
import type { CardSheetProps } from './naming-sheets.tsx';

const USUAL_SHIFTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const MOST_SHIFTS = 40;
const MOST_WAYS = 40;

interface Props extends CardSheetProps {
  /** Known already when the hit comes from a roll. */
  shifts?: number;
  /** An attacker who won with style, and may trade a shift for a boost. */
  stylist?: Card;
}

export function HitSheet({ card, shifts: rolled, stylist, wrap = (plain) => plain, onClose }: Props) {
  const [chosen, setChosen] = useState(rolled ?? null);
  const [track, setTrack] = useState(card.tracks[0]?.id ?? null);
  const [isTraded, setTraded] = useState(false);
  const [naming, setNaming] = useState<Absorption>();
  const [names, setNames] = useState<Readonly<Record<string, string>>>({});
  const shifts = (chosen ?? 0) - Number(isTraded);
  const ways = absorptions(card, track, shifts);

  const make = (move: Move) =>
    actAloud(wrap(isTraded && stylist ? inTurn('hit', move, gainBoost(stylist.id, '')) : move)) && onClose();
  const absorb = ({ way }: Absorption) => make(absorbHit(card.id, track, shifts, way, names));
  const toName = (absorption?: Absorption) =>
    absorption?.slots.filter(({ list }) => list === 'consequences') ?? [];

  return (
    <Sheet title={`${nameOf(card)} is hit`} aside={<Help topic="harm" />} onClose={onClose}>
      {naming ? (
        <Form onSubmit={() => absorb(naming)}>
          {toName(naming).map(({ id, name }, i) => (
            <TextBox
              key={id}
              label={`${name} consequence`}
              placeholder="Name it now, or later"
              autofocus={i === 0}
              value={names[id] ?? ''}
              onChange={(text) => setNames({ ...names, [id]: text })}
            />
          ))}
          <div class="row fill">
            <button type="button" onClick={() => setNaming(undefined)}>
              Back
            </button>
            <button type="submit" class="primary">
              Take it
            </button>
          </div>
        </Form>
      ) : (
        <>
          {chosen !== null && (rolled !== undefined || chosen >= USUAL_SHIFTS.length) ? (
            <Stepper label="Shifts" min={1} max={MOST_SHIFTS} value={chosen} onChange={setChosen} />
          ) : (
            <Choice
              label="Shifts"
              look="numbers"
              options={USUAL_SHIFTS}
              value={chosen ?? 0}
              nameOf={(each) => (each === USUAL_SHIFTS.length ? `${each}+` : each)}
              onChange={setChosen}
            />
          )}
          {card.tracks.length > 1 && (
            <Choice
              label="Track"
              look="segments"
              options={card.tracks.map(({ id }) => id)}
              value={track ?? ''}
              nameOf={(id) => card.tracks.find((each) => each.id === id)?.name}
              onChange={setTrack}
            />
          )}
          {stylist && (chosen ?? 0) > 1 && (
            <Switch
              name="One shift less, for a boost"
              about={`${nameOf(stylist)} won with style, and may choose this.`}
              isOn={isTraded}
              onChange={setTraded}
            />
          )}
          <div class="stack ways">
            {chosen === null ? (
              <p class="hint">
                How many shifts?{card.armor > 0 && ` Take off Armor ${card.armor} first, unless it is magic.`}
              </p>
            ) : (
              <h3>
                {ways.length > 0
                  ? `Ways to absorb ${shifts}, cheapest first`
                  : `Nothing left can absorb ${shifts}.`}
              </h3>
            )}
            {ways.slice(0, MOST_WAYS).map((absorption, i) => (
              <button
                key={sayAbsorption(absorption)}
                type="button"
                class={i === 0 ? 'option primary' : 'option'}
                onClick={() => (toName(absorption).length > 0 ? setNaming(absorption) : absorb(absorption))}
              >
                {absorption.boxes.length > 0 ? 'Mark' : 'Take'} {sayAbsorption(absorption)}
              </button>
            ))}
          </div>
          <div class="row fill">
            <button type="button" onClick={() => make(concede(card.id))}>
              Concede{card.role === 'pc' && ` · +${concessionPay(card)} Fate`}
            </button>
            <button
              type="button"
              class={chosen !== null && ways.length === 0 ? 'primary' : ''}
              onClick={() => make(takeOut(card.id))}
            >
              Taken out
            </button>
          </div>
        </>
      )}
    </Sheet>
  );
}
