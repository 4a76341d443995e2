package dev.offshoot.isolation;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * How a file is asked for across the sandbox's wall, one to a connection. It carries no host, header or body, so there
 * is nothing to send out with it but a path.
 *
 * <p>The request is the key, a flag for whether the content is wanted, and the path. The reply is an HTTP status, and then the
 * content in counted pieces, so that a broken download cannot pass for a whole one.
 */
public final class PackageWire {
    /** Names the socket, for the engine. */
    public static final String SOCKET_VARIABLE = "OFFSHOOT_PACKAGE_SOCKET";

    /** Holds what the engine proves itself with, in case a link tricks it into showing the socket to a test. */
    public static final String KEY_VARIABLE = "OFFSHOOT_PACKAGE_KEY";

    /** On the sandbox's own loopback interface. */
    public static final int PORT = 18_081;

    private static final int PIECE_BYTES = 1 << 15;

    private PackageWire() {}

    public record Request(String key, boolean wantsContent, String path) {
        public static Request read(DataInputStream in) throws IOException {
            return new Request(in.readUTF(), in.readBoolean(), in.readUTF());
        }

        public void write(DataOutputStream out) throws IOException {
            out.writeUTF(key);
            out.writeBoolean(wantsContent);
            out.writeUTF(path);
            out.flush();
        }
    }

    public static void reply(DataOutputStream out, int status, InputStream content) throws IOException {
        out.writeShort(status);
        byte[] piece = new byte[PIECE_BYTES];
        for (int count = content.read(piece); count > 0; count = content.read(piece)) {
            out.writeShort(count);
            out.write(piece, 0, count);
        }
        out.writeShort(0);
        out.flush();
    }

    public static int status(DataInputStream in) throws IOException {
        return in.readUnsignedShort();
    }

    public static void copyContent(DataInputStream in, OutputStream to) throws IOException {
        for (int count = in.readUnsignedShort(); count > 0; count = in.readUnsignedShort()) {
            to.write(in.readNBytes(count));
        }
    }
}
