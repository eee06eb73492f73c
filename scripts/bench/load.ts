import { Agent, request } from "node:http";

const agent = new Agent({ keepAlive: true, timeout: 2000 });

/** node:http, since fetch would cost this process about as much as a move costs the server. */
export function post(url: string, body?: object, token?: string): Promise<string> {
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  return new Promise((resolve, reject) => {
    request(url, { method: "POST", agent, headers }, (response) => {
      let text = "";
      response.on("data", (chunk) => {
        text += chunk;
      });
      response.on("end", () =>
        (response.statusCode ?? 500) < 300 ? resolve(text) : reject(new Error(text)),
      );
    })
      .on("error", reject)
      .end(JSON.stringify(body));
  });
}

export async function millisecondsOf(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** Runs every action `times` times in a row, all side by side, and gives how long each run took. */
export async function sideBySide(actions: (() => Promise<unknown>)[], times: number): Promise<number[]> {
  const latencies: number[] = [];
  await Promise.all(
    actions.map(async (action) => {
      for (let run = 0; run < times; run++) latencies.push(await millisecondsOf(action));
    }),
  );
  return latencies;
}

export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(((values.length - 1) * percent) / 100)] ?? Number.NaN;
}
