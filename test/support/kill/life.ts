import type { BotProcess } from '../process.js';

/** The time from one process's start to its kill. */
export class Life {
  /** Nothing is sent any more. */
  isOver = false;
  /** The process did not acknowledge a request within Discord's 3 s. */
  wasLate = false;

  constructor(readonly bot: BotProcess) {}

  async kill(): Promise<void> {
    this.isOver = true;
    await this.bot.end();
  }

  /** Whether an answer came. If none did, the process has ended. */
  async isAnswered(request: Promise<unknown>): Promise<boolean> {
    try {
      const isAnswered = await Promise.race([request.then(() => true), this.bot.exited.then(() => false)]);
      if (!isAnswered && !this.isOver) throw new Error(`The process ended by itself:\n${this.bot.output()}`);
      return isAnswered;
    } catch (error) {
      if (!error.message.startsWith('The application did not respond')) throw error;
      // An answer that an overloaded machine makes late only brings the kill forward.
      this.wasLate ||= !this.isOver;
      await this.kill();
      return false;
    }
  }
}
