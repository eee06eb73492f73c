/** A proxy that ends TLS says so in a header. Trusting it can only change the links in the caller's own reply. */
export function originOf({ url, headers }: Request): string {
  const origin = url.slice(0, url.indexOf("/", "https://".length));
  return headers.get("x-forwarded-proto")?.startsWith("https") ? origin.replace(/^http:/, "https:") : origin;
}
