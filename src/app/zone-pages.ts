import { type Answer, showPrivately } from '../kit/answers.js';
import { entryOf } from '../kit/arguments.js';
import { Refusal } from '../kit/refusal.js';
import { zonesMeantBy } from '../settings/typed-zone.js';
import type { RequestContext } from './context.js';
import { type PageId, zoneForm, zoneQuestion } from './screens/daily-settings.js';

// What the two pages that set a time zone share: that of a server or chat, and a member's own.

export type Presses = Record<string, (context: RequestContext, value: string) => Promise<Answer>>;
type ShowPage = (context: RequestContext, notice?: string) => Promise<Answer>;

export function zonePresses(
  idOf: PageId,
  showPage: ShowPage,
  saveZone: (context: RequestContext, zone: string) => Promise<void>,
): Presses {
  return {
    show: (context) => showPage(context),
    'ask-zone': async ({ request }) => ({ type: 'form', form: zoneForm(request, idOf) }),
    async zone(context, typed) {
      const zones = await zonesMeantBy(typed, Date.now());
      const [zone] = zones;
      if (!zone || zones.length > 1)
        return showPrivately(zoneQuestion(context.request, typed, zones, Date.now(), idOf));
      await saveZone(context, zone);
      return showPage(context);
    },
  };
}

/** A refusal is shown on the page, whose controls are the way to try again. */
export async function pressOnPage(
  context: RequestContext,
  [name, value = '']: readonly string[],
  presses: Presses,
  showPage: ShowPage,
): Promise<Answer> {
  const press = entryOf(presses, name);
  context.countCostlyRequest();
  try {
    return await press(context, value);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return showPage(context, error.explain(context.request));
  }
}
