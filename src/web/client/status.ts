import type { Session } from "../../api/types";

export function isOver({ status }: Pick<Session, "status">): boolean {
  return status === "finished" || status === "abandoned";
}
