import type { MemberOption } from '../../../kit/game.js';
import type { Look } from '../../../kit/look.js';
import { t } from '../messages/index.js';

const CHOICES = ['shown', 'asked'] as const;

/** Whether a member's number buttons and suggestions carry the odds, at a table whose hints include them. */
export const percentagesOption: MemberOption = {
  name: 'percentages',
  values: CHOICES,
  menu(stored, reader) {
    const chosen = CHOICES.find((one) => one === stored) ?? 'shown';
    return {
      summary: t(reader, `percentages.${chosen}.summary`),
      placeholder: t(reader, 'percentages.menu'),
      options: CHOICES.map((value) => ({
        label: t(reader, `percentages.${value}.option`),
        value,
        default: value === chosen,
      })),
    };
  },
};

export function showsPercentages({ options }: Pick<Look, 'options'>): boolean {
  return options?.[percentagesOption.name] !== 'asked';
}
