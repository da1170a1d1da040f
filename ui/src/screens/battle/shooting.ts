import { feel } from '../../feedback/feel';
import type { Session } from '../../frame/context';

/** A tap on a target fires, or only aims where shots are confirmed. */
export async function tapTarget(session: Session, cell: string, isConfirmed: boolean): Promise<void> {
  if (!isConfirmed) await session.act({ kind: 'shoot', cell });
  else if (await session.act({ kind: 'aim', cell })) feel('aim');
}
