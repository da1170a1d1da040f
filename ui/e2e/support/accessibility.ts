/** The system's accessibility tree (AT-SPI), as a screen reader on Linux meets it. */
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

const run = promisify(execFile);
const ACCESSIBLE = 'org.a11y.atspi.Accessible';

/** AT-SPI's numbers. WebKitGTK gives no names for roles. */
const ROLES = { button: 43, table: 55, heading: 83, page: 95, log: 111 };
export type Role = keyof typeof ROLES;

async function send(bus: string, owner: string, path: string, ...call: string[]): Promise<string> {
  const { stdout } = await run('dbus-send', [bus, '--print-reply', `--dest=${owner}`, path, ...call]);
  return stdout;
}

const stringIn = (reply: string): string => /string "(.*)"/s.exec(reply)?.[1] ?? '';

export class Accessible {
  private constructor(
    private readonly bus: string,
    private readonly owner: string,
    private readonly path: string,
  ) {}

  /** Starts the session's accessibility bus. Its root has the apps as children. */
  static async desktop(): Promise<Accessible> {
    const address = stringIn(
      await send('--session', 'org.a11y.Bus', '/org/a11y/bus', 'org.a11y.Bus.GetAddress'),
    );
    return new Accessible(`--bus=${address}`, 'org.a11y.atspi.Registry', '/org/a11y/atspi/accessible/root');
  }

  async role(): Promise<number> {
    return Number(/uint32 (\d+)/.exec(await this.#call(`${ACCESSIBLE}.GetRole`))?.[1]);
  }

  async name(): Promise<string> {
    return stringIn(
      await this.#call('org.freedesktop.DBus.Properties.Get', `string:${ACCESSIBLE}`, 'string:Name'),
    );
  }

  async text(): Promise<string> {
    return stringIn(await this.#call('org.a11y.atspi.Text.GetText', 'int32:0', 'int32:-1'));
  }

  async children(): Promise<Accessible[]> {
    const all = this.#referencesIn(await this.#call(`${ACCESSIBLE}.GetChildren`));
    if (all.length) return all;
    // The page is in another process, and the window only gives it when asked for its first child.
    return this.#referencesIn(await this.#call(`${ACCESSIBLE}.GetChildAtIndex`, 'int32:0').catch(() => ''));
  }

  /** What a screen reader's "click" does. */
  async activate(): Promise<void> {
    await this.#call('org.a11y.atspi.Action.DoAction', 'int32:0');
  }

  /** The first one below with this role, whose name begins so. It looks into no board. */
  async find(role: Role, name = ''): Promise<Accessible | undefined> {
    for (const child of await this.children()) {
      const its = await child.role();
      if (its === ROLES[role] && (await child.name()).startsWith(name)) return child;
      const found = its === ROLES.table ? undefined : await child.find(role, name);
      if (found) return found;
    }
    return undefined;
  }

  #referencesIn(reply: string): Accessible[] {
    return [...reply.matchAll(/string "(.*)"\s+object path "(.*)"/g)]
      .filter(([, , path]) => !path.endsWith('/null'))
      .map(([, owner, path]) => new Accessible(this.bus, owner, path));
  }

  #call(...call: string[]): Promise<string> {
    return send(this.bus, this.owner, this.path, ...call);
  }
}
