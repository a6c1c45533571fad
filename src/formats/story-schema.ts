import * as v from 'valibot';
import type { Story } from '../game/story.ts';
import type { Table } from '../mechanics/oracle/table.ts';
import { id, listOf, type Schema, text, whole } from './schema-parts.ts';

export const storySchema: Schema<Story> = v.object({});

export const tableSchema: Schema<Table> = v.variant('kind', [
  v.object({
    id,
    name: text,
    kind: v.literal('list'),
    entries: listOf({ text, weight: v.pipe(whole, v.minValue(1)) }),
  }),
  v.object({ id, name: text, kind: v.literal('total'), rows: v.pipe(v.array(text), v.length(9)) }),
  v.object({
    id,
    name: text,
    kind: v.literal('triangle'),
    corners: v.tuple([text, text, text]),
    cells: v.record(v.pipe(text, v.length(4), v.regex(/^\+*0*-*$/)), v.object({ title: text, text })),
  }),
]);
