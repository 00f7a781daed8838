import { expect, test } from 'vitest';
import { textOf } from '../support/member.js';
import { useRig } from '../support/play.js';

const rig = useRig();

test.each(['help', 'privacy'])('/%s links the policies that the application has, and names the host', async (name) => {
  const [host, member] = rig().company();
  const { application } = rig().discord.world;
  Object.assign(application, {
    team: { id: '1', owner_user_id: host.id },
    terms_of_service_url: 'https://example.com/t',
  });
  await rig().restart();
  const page = await member.command(name);
  expect(textOf(page)).toContain(
    '[Privacy policy](<https://example.com/privacy>) · [Terms of service](<https://example.com/t>)',
  );
  expect([textOf(page), page.pinged]).toEqual([expect.stringContaining(`write to <@${host.id}>`), []]);

  application.terms_of_service_url = undefined;
  await rig().restart();
  expect(textOf(await member.command(name))).not.toContain('Terms');
});
