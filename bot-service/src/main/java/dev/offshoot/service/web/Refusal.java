package dev.offshoot.service.web;

import org.springframework.http.HttpStatus;

/** A request that cannot be met. Unlike any other failure's, its message is shown to whoever asked. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final HttpStatus status;

    public Refusal(HttpStatus status, String advice) {
        super(advice);
        this.status = status;
    }

    HttpStatus status() {
        return status;
    }
}
