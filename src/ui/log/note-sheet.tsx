import { addNote } from '../../game/oracle/journal.ts';
import { TextBox } from '../parts/fields.tsx';
import { Form } from '../parts/form.tsx';
import { type Closable, Sheet } from '../parts/sheet.tsx';
import { useDraft } from '../parts/use-draft.ts';
import { act } from '../parts/use-game.ts';

export function NoteSheet({ onAdded, onClose }: Closable & { onAdded(): void }) {
  const [text, setText] = useDraft('note');
  const add = () => {
    if (!act(addNote(text))) return;
    setText('');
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
          onChange={setText}
        />
        <button type="submit" class="primary">
          Add note
        </button>
      </Form>
    </Sheet>
  );
}
