import { type Refuse, refusalsOf } from '../../kit/refusal.js';
import { loadMessages, type Translate } from '../../kit/translator.js';
import type en from './en.json';

export const t: Translate<typeof en> = loadMessages('events', new URL('./', import.meta.url));
export const refuse: Refuse<typeof en> = refusalsOf(t);
