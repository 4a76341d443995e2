package dev.offshoot.isolation;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Plays a Maven repository inside the sandbox, and passes each download on to the service's socket. */
public final class PackageRelay implements AutoCloseable {
    private static final int AT_ONCE = 8;

    private final ExecutorService threads = Executors.newFixedThreadPool(AT_ONCE);
    private final HttpServer server;
    private final Path socket;
    private final String key;

    public PackageRelay(Path socket, String key, int port) throws IOException {
        this.key = key;
        this.socket = socket;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        server.setExecutor(threads);
        server.createContext("/", this::relay);
        server.start();
    }

    public int port() {
        return server.getAddress().getPort();
    }

    /** After a failure the exchange stays open, so that the server cuts the connection and the client sees it. */
    private void relay(HttpExchange exchange) throws IOException {
        boolean get = exchange.getRequestMethod().equals("GET");
        if (!get && !exchange.getRequestMethod().equals("HEAD")) {
            exchange.sendResponseHeaders(HttpURLConnection.HTTP_BAD_METHOD, -1);
            exchange.close();
            return;
        }
        try (SocketChannel channel = SocketChannel.open(UnixDomainSocketAddress.of(socket))) {
            String path = Objects.requireNonNullElse(exchange.getRequestURI().getPath(), "");
            new PackageWire.Request(key, get, path).write(new DataOutputStream(Channels.newOutputStream(channel)));
            var reply = new DataInputStream(new BufferedInputStream(Channels.newInputStream(channel)));
            int status = PackageWire.status(reply);
            boolean hasContent = get && status == HttpURLConnection.HTTP_OK;
            exchange.sendResponseHeaders(status, hasContent ? 0 : -1);
            if (hasContent) {
                PackageWire.copyContent(reply, exchange.getResponseBody());
            }
        }
        exchange.close();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
