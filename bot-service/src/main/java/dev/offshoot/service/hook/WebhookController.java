package dev.offshoot.service.hook;

import dev.offshoot.service.forge.Webhooks;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.Optional;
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
        byte[] body = request.getInputStream().readNBytes(LARGEST + 1);
        if (body.length > LARGEST) {
            return answer(HttpStatus.CONTENT_TOO_LARGE, "A webhook may hold 25 MB.");
        }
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
