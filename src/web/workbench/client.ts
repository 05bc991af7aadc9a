import type { Calls, Progress, Simulation } from './protocol.js';

/** The server has stopped, or has been started again with another token. */
export class OfflineError extends Error {}

/** The page's way to its server. `base` has the token in it. */
export class Client {
  constructor(public base: string) {}

  async call<Name extends keyof Calls>(
    name: Name,
    request: Parameters<Calls[Name]>[0],
  ): Promise<ReturnType<Calls[Name]>> {
    return (await this.post(name, request)).json() as Promise<ReturnType<Calls[Name]>>;
  }

  async *simulate(request: Simulation, signal: AbortSignal): AsyncGenerator<Progress> {
    const { body } = await this.post('simulate', request, signal);
    const reader = body!.pipeThrough(new TextDecoderStream()).getReader();
    let rest = '';
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      const lines = (rest + piece.value).split('\n');
      rest = lines.pop()!;
      for (const line of lines) yield JSON.parse(line);
    }
  }

  private async post(name: string, request: object, signal?: AbortSignal): Promise<Response> {
    const options = { method: 'POST', body: JSON.stringify(request), signal };
    const response = await fetch(this.base + name, options).catch(() => undefined);
    if (!response || response.status === 401) throw new OfflineError('The server does not answer.');
    if (!response.ok) throw new Error((await response.text()).trim());
    return response;
  }
}
