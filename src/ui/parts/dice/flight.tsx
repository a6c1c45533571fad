import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Die } from '../../../mechanics/dice/pool.ts';
import { buzzKnocks, playKnocks } from '../../../platform/rattle.ts';
import { worldNow } from '../use-game.ts';
import { type Launch, takeOff } from './airborne.ts';
import { Cube } from './cube.tsx';
import { flightsOf, type Pose } from './poses.ts';
import {
  type Arena,
  arenaSize,
  type BakedThrow,
  type BakedThrows,
  FRAMES_PER_SECOND,
} from './throw-format.ts';
import baked from './throws.json' with { type: 'json' };

const THROWS: BakedThrows = baked;

/** Sounds and buzzes as the settings allow. Returns the function that cuts the sound short. */
function rattle(knocks: BakedThrow['knocks']): (() => void) | undefined {
  const { sound, vibration } = worldNow().settings;
  if (vibration) buzzKnocks(knocks);
  return sound ? playKnocks(knocks) : undefined;
}

export const rattleFlat = (): void =>
  void rattle([
    [0, 7, 0],
    [35, 5, 1],
    [90, 3, 1],
  ]);

/** The same throw for the same id, so that dice stay where they fell. */
function chooseThrow(arena: Arena, count: number, id: string): BakedThrow | undefined {
  const choices = THROWS[arena][count - 1] ?? [];
  return choices[[...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % choices.length];
}

function animate(stage: Element, flights: readonly { poses: Pose[] }[], duration: number): Animation[] {
  const cubes = stage.querySelectorAll('.cube');
  const shadows = stage.querySelectorAll('.shadows > *');
  return flights
    .flatMap(({ poses }, i) => [
      cubes[i]?.animate({ transform: poses.map((pose) => pose.transform) }, duration),
      shadows[i]?.animate(
        poses.map((pose) => pose.shadow),
        duration,
      ),
      ...[...(cubes[i]?.querySelectorAll('.face') ?? [])].map((face, side) =>
        face.animate({ opacity: poses.map((pose) => pose.light[side] ?? 1) }, duration),
      ),
    ])
    .filter((animation) => animation !== undefined);
}

interface Props {
  dice: readonly Die[];
  throwId: string;
  arena: Arena;
  launch?: Launch;
  labels?: readonly string[];
}

/** Solid dice. They are rendered at rest, and an animation that ends on that pose flies them there. */
export function Flight({ dice, throwId, arena, launch, labels }: Props) {
  const stage = useRef<HTMLDivElement>(null);
  const chosen = chooseThrow(arena, dice.length, throwId);
  const flights = useMemo(
    () => (chosen ? flightsOf(chosen, launch?.isLeftward ?? false) : []),
    [chosen, launch],
  );

  useLayoutEffect(() => {
    if (!launch || launch.hasFlown || !chosen || !stage.current) return;
    launch.hasFlown = true;
    const animations = animate(stage.current, flights, ((chosen.frames - 1) * 1000) / FRAMES_PER_SECOND);
    const silence = rattle(chosen.knocks);
    let isDown = false;
    const skip = () => {
      for (const animation of animations) animation.finish();
      if (!isDown) silence?.();
      land();
    };
    const land = takeOff(skip);
    animations[0]?.addEventListener('finish', () => {
      isDown = true;
      land();
    });
    return skip;
  }, [launch, chosen, flights]);

  const { width, depth } = arenaSize(arena, dice.length);
  return (
    <div class="stage" ref={stage} style={{ '--width': width, '--depth': depth + (labels ? 0.5 : 0) }}>
      <div class="shadows">
        {flights.map(({ rest }, i) => (
          <i key={i} style={rest.shadow} />
        ))}
      </div>
      <div class="cubes">
        {dice.map((die, i) => (
          <Cube key={i} die={die} transform={flights[i]?.rest.transform} light={flights[i]?.rest.light} />
        ))}
      </div>
      {labels?.map((label, i) => (
        <span key={label} class="die-label" style={{ left: `${flights[i]?.rest.x}em` }}>
          <small>{label}</small>
        </span>
      ))}
    </div>
  );
}
