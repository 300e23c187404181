/** A stand-in for a remote service, so that an example needs no network. */

/** Does the work while a server on loopback answers every request with `body`, as JSON. */
export async function withEndpoint<Result>(
  body: unknown,
  work: (url: string) => Promise<Result>,
): Promise<Result> {
  let url = "";
  const server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen: ({ port }) => url = `http://127.0.0.1:${port}/` },
    async (request) => {
      await request.arrayBuffer();
      return Response.json(body, { headers: { connection: "close" } });
    },
  );
  try {
    return await work(url);
  } finally {
    await server.shutdown();
  }
}
