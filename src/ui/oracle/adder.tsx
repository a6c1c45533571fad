import { Plus } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Move } from '../../game/move.ts';
import { TextBox } from '../parts/fields.tsx';
import { Form } from '../parts/form.tsx';
import { act } from '../parts/use-game.ts';

/** A field that adds what is typed in it to a list. `label` is such as "A new thread". */
export function Adder({
  label,
  isLong,
  move,
}: {
  label: string;
  isLong?: boolean;
  move(text: string): Move;
}) {
  const [text, setText] = useState('');
  return (
    <Form class="row" onSubmit={() => act(move(text)) && setText('')}>
      <TextBox label={label} isBare isLong={isLong} placeholder={label} value={text} onChange={setText} />
      <button type="submit" aria-label={`Add ${label.charAt(0).toLowerCase()}${label.slice(1)}`}>
        <Plus />
        Add
      </button>
    </Form>
  );
}
