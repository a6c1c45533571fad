import type { Topic } from './topics.ts';

export const ORACLE_TOPICS = {} satisfies Record<string, Topic>;
