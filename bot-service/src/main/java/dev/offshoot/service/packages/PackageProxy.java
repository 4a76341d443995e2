package dev.offshoot.service.packages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.isolation.PackageWire;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Answers one job's downloads on a socket in the file system, which needs no network. */
public final class PackageProxy implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(PackageProxy.class);
    private static final int AT_ONCE = 6;

    private final ExecutorService threads = Executors.newFixedThreadPool(AT_ONCE);
    private final ServerSocketChannel server;
    private final Downloads downloads;
    private final String key = UUID.randomUUID().toString();

    public PackageProxy(Downloads downloads, Path socket) throws IOException {
        this.downloads = downloads;
        server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
        try {
            bind(socket);
        } catch (IOException e) {
            server.close();
            throw e;
        }
        for (int thread = 0; thread < AT_ONCE; thread++) {
            threads.execute(this::serve);
        }
    }

    /** A socket's address holds only about a hundred bytes, so a long path is reached through a link. */
    private void bind(Path socket) throws IOException {
        if (socket.toString().length() < 50) {
            server.bind(UnixDomainSocketAddress.of(socket));
            return;
        }
        Path nearby = Files.createTempDirectory(Path.of("/tmp"), "offshoot");
        Path link = nearby.resolve("to");
        try {
            Files.createSymbolicLink(link, socket.getParent());
            server.bind(UnixDomainSocketAddress.of(link.resolve(socket.getFileName())));
        } finally {
            Files.deleteIfExists(link);
            Files.delete(nearby);
        }
    }

    private void serve() {
        while (server.isOpen()) {
            try (SocketChannel channel = server.accept();
                    Downloads.Download download =
                            answer(PackageWire.Request.read(new DataInputStream(Channels.newInputStream(channel))))) {
                PackageWire.reply(
                        new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(channel))),
                        download.status(),
                        download.content());
            } catch (IOException e) {
                LOG.debug("A download was cut short", e);
            }
        }
    }

    public String key() {
        return key;
    }

    private Downloads.Download answer(PackageWire.Request request) {
        return MessageDigest.isEqual(request.key().getBytes(UTF_8), key.getBytes(UTF_8))
                ? downloads.get(request)
                : Downloads.Download.empty(HttpURLConnection.HTTP_FORBIDDEN);
    }

    @Override
    public void close() throws IOException {
        server.close();
        threads.shutdownNow();
    }
}
