/** How many cases a long-running test tries. `SOAK=20` tries twenty times as many. */
export const soak = (cases) => cases * Number(process.env.SOAK ?? 1);
