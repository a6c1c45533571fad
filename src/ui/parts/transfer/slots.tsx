export type Shared =
  { readonly card: string } | { readonly scene: string } | { readonly table: string } | 'pregens';

export const ImportControls = () => null;
export const ShareButton = (_: { what: Shared }) => null;
export const BackupReminder = () => null;
