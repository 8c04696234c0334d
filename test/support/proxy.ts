import { once } from 'node:events';
import { createServer, request as forward, type IncomingMessage } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';

/**
 * A proxy on loopback that passes everything to one loopback port, whatever host is asked for.
 * With another status than 200 it refuses each tunnel, and with none it never answers.
 */
export async function startProxy(port: number, tunnelStatus: number | 'none' = 200) {
  const requests: IncomingMessage[] = [];
  const sockets: Duplex[] = [];
  const server = createServer((request, response) => {
    requests.push(request);
    const { method, headers } = request;
    const path = new URL(request.url ?? '').pathname;
    const onward = forward({ host: '127.0.0.1', port, method, headers, path }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    request.pipe(onward).on('error', () => response.destroy());
  });
  server.on('connection', (socket) => sockets.push(socket));
  server.on('connect', (request: IncomingMessage, socket: Duplex) => {
    requests.push(request);
    socket.on('error', () => socket.destroy());
    if (tunnelStatus === 'none') return;
    socket.write(`HTTP/1.1 ${tunnelStatus} Tunnel\r\n\r\n`);
    if (tunnelStatus !== 200) return void socket.end();
    const onward = connect(port, '127.0.0.1').on('error', () => socket.destroy());
    sockets.push(onward);
    socket.pipe(onward).pipe(socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    close() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}
