export type Reach = "machine" | "network" | "world";

/** From where an address on `hostname` can be opened. */
export function reachOf(hostname: string): Reach {
  if (/^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(hostname)) return "machine";
  const isPrivate = /^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}$|\.local$/;
  return isPrivate.test(hostname) ? "network" : "world";
}
