/** The parts of the first screen that the first roll can do without, gathered into one lazy chunk. */
export { CardChips, PoolChips } from './card/card-chips.tsx';
export { Coins } from './card/coins.tsx';
export { FacesSheet } from './faces-sheet.tsx';
export { Switcher } from './games/switcher.tsx';
export { CardReading } from './roll/card-reading.tsx';
export { OddsSheet } from './roll/odds-sheet.tsx';
export { OppositionSheet } from './roll/opposition-sheet.tsx';
export { RollMoves } from './roll/roll-moves.tsx';
export { RecentRolls, TypedSheet } from './roll/typed-sheet.tsx';
