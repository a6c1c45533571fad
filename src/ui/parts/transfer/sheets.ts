/**
 * The parsers, the QR library and all that uses them, as one lazy chunk. Reach them only through `lazily`: what two
 * chunks import is moved to the one that loads at start-up.
 */
export { PrintScreen } from './print/print-screen.tsx';
export { GetScreen, ImportSheet } from './receiving.tsx';
export { RestoreUndo } from './restore-undo.tsx';
export { ShareSheet } from './share-sheet.tsx';
