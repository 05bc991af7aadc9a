import type { Calls, Progress, Simulation } from './protocol.js';

/** The server has stopped, or has been started again with another token. */
export class OfflineError extends Error {
  constructor() {
    super('The server does not answer.');
  }
}

/** The browser's own words for a connection that breaks in mid-answer would tell the user nothing. */
function offline(): never {
  throw new OfflineError();
}

/** Calls the workbench's server. `base` is the start of its addresses, with the token. */
export class Client {
  constructor(public base: string) {}

  async call<Name extends keyof Calls>(
    name: Name,
    request: Parameters<Calls[Name]>[0],
    signal?: AbortSignal,
  ): Promise<ReturnType<Calls[Name]>> {
    const response = await this.post(name, request, signal);
    return response.json().catch(offline) as Promise<ReturnType<Calls[Name]>>;
  }

  async *simulate(request: Simulation, signal: AbortSignal): AsyncGenerator<Progress> {
    const { body } = await this.post('simulate', request, signal);
    const reader = body!.pipeThrough(new TextDecoderStream()).getReader();
    const next = () => reader.read().catch(offline);
    let rest = '';
    for (let piece = await next(); !piece.done; piece = await next()) {
      const lines = (rest + piece.value).split('\n');
      rest = lines.pop()!;
      for (const line of lines) yield JSON.parse(line);
    }
  }

  private async post(name: string, request: object, signal?: AbortSignal): Promise<Response> {
    const options = { method: 'POST', body: JSON.stringify(request), signal };
    const response = await fetch(this.base + name, options).catch(offline);
    if (response.status === 401) offline();
    if (!response.ok) throw new Error((await response.text()).trim());
    return response;
  }
}
