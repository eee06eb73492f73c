export const STATUSES = ["waiting", "playing", "finished", "abandoned"] as const;
export type Status = (typeof STATUSES)[number];

export function hasEnded({ status }: { status: Status }): boolean {
  return status === "finished" || status === "abandoned";
}
