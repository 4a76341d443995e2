package dev.offshoot.service.harness.github;

import java.util.List;

/** GitHub says no. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient Reply reply;

    Refusal(Reply reply) {
        super(reply.status() + " " + reply.body());
        this.reply = reply;
    }

    Refusal(int status, String message) {
        this(error(status, message));
    }

    static Reply error(int status, String message) {
        return Reply.of(status, Json.of("message", message, "documentation_url", "/rest"));
    }

    static Refusal notFound() {
        return new Refusal(404, "Not Found");
    }

    /** The reason is in the list of errors, and the message is the same for all. */
    static Refusal invalid(String reason) {
        return new Refusal(Reply.of(
                422,
                Json.of(
                        "message",
                        "Validation Failed",
                        "documentation_url",
                        "/rest",
                        "errors",
                        List.of(Json.of("code", "custom", "message", reason)))));
    }
}
