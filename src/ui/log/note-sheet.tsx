import { addNote } from '../../game/oracle/journal.ts';
import { watched } from '../../platform/watched.ts';
import { TextBox } from '../parts/fields.tsx';
import { Form } from '../parts/form.tsx';
import { type Closable, Sheet } from '../parts/sheet.tsx';
import { act } from '../parts/use-game.ts';
import { useWatched } from '../parts/use-watched.ts';

/** Outlives the sheet, so that a stray tap outside it loses no writing. */
const draft = watched('');

export function NoteSheet({ onAdded, onClose }: Closable & { onAdded(): void }) {
  const text = useWatched(draft);
  const add = () => {
    if (!act(addNote(text))) return;
    draft.set('');
    onAdded();
    onClose();
  };
  return (
    <Sheet title="A note in the journal" onClose={onClose}>
      <Form class="stack note-form" onSubmit={add}>
        <TextBox
          label="Note"
          isBare
          isLong
          autofocus
          placeholder="What happened?"
          value={text}
          onChange={draft.set}
        />
        <button type="submit" class="primary">
          Add note
        </button>
      </Form>
    </Sheet>
  );
}
