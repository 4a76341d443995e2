package dev.offshoot.service.hook;

import dev.offshoot.service.forge.Webhooks;
import jakarta.servlet.http.HttpServletRequest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** Takes webhooks. One is answered as soon as it is stored, and handled later. */
@RestController
class WebhookController {
    private static final int LARGEST = 25 << 20;

    private static final int USUAL = 512 << 10;

    private final Semaphore large = new Semaphore(3);
    private final Inbox inbox;

    WebhookController(Inbox inbox) {
        this.inbox = inbox;
    }

    @PostMapping("/hooks/{forge}")
    ResponseEntity<String> receive(@PathVariable String forge, HttpServletRequest request) throws IOException {
        Webhooks hooks = inbox.hooksOf(forge).orElse(null);
        if (hooks == null) {
            return answer(HttpStatus.NOT_FOUND, "No such forge is set up. See docs/forges.md.");
        }
        long length = request.getContentLengthLong();
        if (length > LARGEST) {
            return tooLarge();
        }
        InputStream in = request.getInputStream();
        byte[] start = in.readNBytes(USUAL);
        if (start.length < USUAL) {
            return take(forge, hooks, request, start);
        }
        // A body is held in memory before its signature is known, so only a few large ones are at once.
        if (!large.tryAcquire()) {
            return answer(HttpStatus.SERVICE_UNAVAILABLE, "Too many large webhooks are arriving. Send it again.");
        }
        try {
            byte[] body = new SequenceInputStream(new ByteArrayInputStream(start), in).readNBytes(LARGEST + 1);
            return body.length > LARGEST ? tooLarge() : take(forge, hooks, request, body);
        } finally {
            large.release();
        }
    }

    private static ResponseEntity<String> tooLarge() {
        return answer(HttpStatus.CONTENT_TOO_LARGE, "A webhook may hold 25 MB.");
    }

    private ResponseEntity<String> take(String forge, Webhooks hooks, HttpServletRequest request, byte[] body) {
        Optional<Webhooks.Delivery> delivery = hooks.verify(request::getHeader, body);
        if (delivery.isEmpty()) {
            return answer(
                    HttpStatus.UNAUTHORIZED, "The signature is wrong. Give the forge and the service the same secret.");
        }
        inbox.store(forge, delivery.get());
        return answer(HttpStatus.ACCEPTED, "Stored.");
    }

    private static ResponseEntity<String> answer(HttpStatus status, String text) {
        return ResponseEntity.status(status).contentType(MediaType.TEXT_PLAIN).body(text + "\n");
    }
}
