/** Whether an origin leads each device to itself, so that a link to it is of no use to a guest. */
export function isLoopback(origin: string): boolean {
  return /^https?:\/\/((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(:\d+)?$/i.test(origin);
}
