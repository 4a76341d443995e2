package dev.offshoot.service.ops;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.HttpStatus;

/** An answer that needs neither a session nor the database. */
record PlainReply(HttpStatus status, String text) {
    /** The API gets it as a problem, like its other refusals. The text holds nothing that JSON must escape. */
    void send(HttpServletRequest request, HttpServletResponse response) throws IOException {
        boolean api = request.getRequestURI().startsWith("/api/");
        String body = api
                ? "{\"status\":%d,\"title\":\"%s\",\"detail\":\"%s\"}"
                        .formatted(status.value(), status.getReasonPhrase(), text)
                : text.stripTrailing() + "\n";
        byte[] bytes = body.getBytes(UTF_8);
        response.setStatus(status.value());
        response.setContentType(api ? "application/problem+json" : "text/plain;charset=UTF-8");
        response.setHeader("Cache-Control", "no-store");
        response.setContentLength(bytes.length);
        response.getOutputStream().write(bytes);
    }
}
