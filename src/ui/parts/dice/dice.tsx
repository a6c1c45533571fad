import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Die } from '../../../mechanics/dice/pool.ts';
import { useWatched } from '../use-watched.ts';
import { claimLaunch, flightCode } from './airborne.ts';
import { Cube } from './cube.tsx';
import { FlatDie } from './flat-die.tsx';
import { type Arena, MOST_CUBES } from './throw-format.ts';

/** From this many times wider than tall, dice come out bigger in a strip than in a square. */
const STRIP_RATIO = 1.65;

const IDLE: readonly Die[] = [1, 0, -1, 1].map((face) => ({ sides: 'F', face, kept: true }));

interface Props {
  /** Without dice, four lie waiting. */
  dice?: readonly Die[];
  throwId?: string;
  /** A word under each die. */
  labels?: readonly string[];
  /** Whose they are, when two sides have thrown. */
  owner?: string;
}

function gridFor(count: number, arena: Arena | undefined) {
  const across = Math.max(4, Math.ceil(Math.sqrt(arena === 'strip' ? count * 3 : count)));
  return { '--across': across, '--down': Math.ceil(count / across) };
}

function useArena(box: { current: HTMLElement | null }, isShared: boolean): Arena | undefined {
  const [arena, setArena] = useState<Arena>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([seen]) => {
      if (seen) setArena(seen.contentRect.width > seen.contentRect.height * STRIP_RATIO ? 'strip' : 'square');
    });
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, [box]);
  return isShared ? 'strip' : arena;
}

/** Shows a throw, and only ever the faces it is given. They are spoken by `Result`. */
export function Dice({ dice, throwId = '', labels, owner }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const arena = useArena(box, Boolean(owner));
  const code = useWatched(flightCode);
  const launch = useMemo(() => claimLaunch(throwId), [throwId]);
  const isSolid =
    dice !== undefined &&
    dice.length <= MOST_CUBES &&
    dice.every(({ sides }) => sides === 'F' || sides === 6) &&
    !matchMedia('(prefers-reduced-motion: reduce)').matches;

  useLayoutEffect(() => {
    if (!launch || (code && isSolid)) return;
    // Dice thrown before the throws had loaded must not take off when they arrive.
    launch.hasFlown = true;
    code?.rattleFlat();
  }, [launch]);

  return (
    <div class="dice" ref={box} aria-hidden="true">
      {owner && <small class="dice-owner">{owner}</small>}
      {!dice ? (
        <div class="stage idle">
          <div class="shadows">
            {IDLE.map((_, i) => (
              <i key={i} />
            ))}
          </div>
          <div class="cubes">
            {IDLE.map((die, i) => (
              <Cube key={i} die={die} />
            ))}
          </div>
        </div>
      ) : code && isSolid ? (
        arena && (
          <code.Flight
            key={throwId}
            dice={dice}
            throwId={throwId}
            arena={labels ? 'strip' : arena}
            launch={launch}
            labels={labels}
          />
        )
      ) : (
        <div key={throwId} class="flat-dice" style={gridFor(dice.length, arena)}>
          {dice.map((die, i) => (
            <span key={i}>
              <FlatDie die={die} />
              {labels && <small>{labels[i]}</small>}
            </span>
          ))}
        </div>
      )}
    </div>
  );
}
