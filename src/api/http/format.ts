export const FORMATS = ["json", "text"] as const;
export type Format = (typeof FORMATS)[number];

/** `query` is the request's checked query, if its operation takes one. */
export function formatWanted(request: Request, query: unknown): Format {
  const { format } = Object(query) as { format?: Format };
  return format ?? formatAccepted(request.headers.get("accept"));
}

/** Text only where the client ranks it above JSON, so browsers and HTTP libraries get JSON. */
function formatAccepted(accept: string | null): Format {
  if (!accept || !/text\//i.test(accept)) return "json";
  const ranks = new Map<string, number>();
  for (const entry of accept.toLowerCase().split(",")) {
    const [range = "", ...parameters] = entry.split(";").map((part) => part.trim());
    const quality = parameters.find((parameter) => parameter.startsWith("q="));
    ranks.set(range, quality ? Number(quality.slice(2)) : 1);
  }
  const rankOf = (type: string, subtype: string) =>
    ranks.get(`${type}/${subtype}`) ?? ranks.get(`${type}/*`) ?? ranks.get("*/*") ?? 0;
  return rankOf("text", "plain") > rankOf("application", "json") ? "text" : "json";
}
