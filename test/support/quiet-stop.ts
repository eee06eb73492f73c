/**
 * A Vite plugin, to follow `cloudflareTest`. That pool closes its own control socket just before it ends
 * workerd, which logs the closing as an exception. Without the socket, the pool simply ends workerd.
 */
export function quietStop() {
  return {
    name: "quiet-stop",
    configureVitest({ project }) {
      const pool = project.config.poolRunner;
      project.config.poolRunner = {
        ...pool,
        createPoolWorker(options) {
          const worker = pool.createPoolWorker(options);
          const stop = worker.stop.bind(worker);
          worker.stop = () => {
            worker.socket = undefined;
            return stop();
          };
          return worker;
        },
      };
    },
  };
}
