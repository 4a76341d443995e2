package dev.offshoot.service.packages;

import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.net.HttpURLConnection;

/** Fails when a download ends before its stated length, which the JDK lets pass. */
final class WholeContent extends FilterInputStream {
    private long missing;

    WholeContent(HttpURLConnection connection, boolean expected) throws IOException {
        super(connection.getInputStream());
        missing = expected ? connection.getContentLengthLong() : 0;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = super.read(buffer, offset, length);
        if (count < 0 && missing > 0) {
            throw new EOFException("The download broke off");
        }
        missing -= Math.max(0, count);
        return count;
    }
}
