/** Three significant digits, but never fewer than the whole number has: 1.25, 12.5, 1,250. */
export function figure(value: number): string {
  const decimals = value >= 100 ? 0 : value >= 10 ? 1 : 2;
  return value.toLocaleString('en-US', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

export function whole(value: number): string {
  return Math.round(value).toLocaleString('en-US');
}

export function plusOrMinus(spread: number): string {
  return `±${Math.round(spread * 100)}%`;
}
