import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const FLOORS = ['mechanics', 'game', 'formats', 'platform', 'ui'];
const PURE = FLOORS.slice(0, 3);
const IMPURE =
  /\b(?:document|window|navigator|location|localStorage|indexedDB|crypto|performance|process|globalThis)\.\w|\b(?:fetch|setTimeout|setInterval)\(|Math\.random|Date\.now|new Date\(\)/;

const sources = readdirSync('src', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => ({ path, text: readFileSync(`src/${path}`, 'utf8') }));

/** Why one file may not import another, if it may not. Packages are given by name. */
function objection(from, to, isPackage) {
  const [floor, room, ...inRoom] = from.split('/');
  const [toFloor, toRoom, ...inToRoom] = to.split('/');
  if (!FLOORS.includes(floor)) return undefined;
  if (isPackage) return floor === 'mechanics' || floor === 'game' ? 'rules import no packages' : undefined;
  if (!FLOORS.slice(0, FLOORS.indexOf(floor) + 1).includes(toFloor)) return 'imports run one way';
  if (room === 'hacks' && toRoom === 'hacks') return 'no house rule imports another';
  const isScreen = floor === 'ui' && inRoom.length > 0 && toFloor === 'ui';
  return isScreen && !(inToRoom.length > 0 && [room, 'parts'].includes(toRoom))
    ? 'screens share only parts'
    : undefined;
}

function breaches({ path, text }) {
  const found = [
    ...text.matchAll(/^(?:import|export)(?:[^;'=]*\bfrom)? '([^']+)'|\bimport\('([^']+)'\)/gm),
  ].flatMap(([, fixed, target = fixed]) => {
    const isPackage = !target.startsWith('.');
    return objection(path, isPackage ? target : posix.join(posix.dirname(path), target), isPackage) ?? [];
  });
  if (PURE.includes(path.split('/')[0]) && IMPURE.test(text))
    found.push('pure code has no DOM, clock or randomness');
  if (/^export let /m.test(text)) found.push('the inlined script cannot share a live binding');
  return found.map((reason) => `${path}: ${reason}`);
}

test('the source keeps to its layers', () => {
  expect(sources.length).toBeGreaterThan(50);
  expect(sources.flatMap(breaches)).toEqual([]);
});

test.each([
  ['game/a.ts', "import {\n  b,\n} from '../platform/b.ts';", 'imports run one way'],
  ['mechanics/a.ts', "import * as v from 'valibot';", 'rules import no packages'],
  ['mechanics/hacks/a.ts', "import { b } from './b.ts';", 'no house rule imports another'],
  ['ui/log/a.tsx', "const b = import('../tray/b.tsx');", 'screens share only parts'],
  ['formats/a.ts', 'const at = Date.now();', 'pure code has no DOM, clock or randomness'],
  ['ui/a.ts', 'export let a = 1;', 'the inlined script cannot share a live binding'],
])('the check catches a breach in %s', (path, text, reason) => {
  expect(breaches({ path, text })).toEqual([`${path}: ${reason}`]);
});
