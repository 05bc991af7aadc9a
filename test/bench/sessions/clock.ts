/** The processor time that `work` takes, in seconds. It includes the threads of the collector and the compiler. */
export function cpuSecondsOf(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}
