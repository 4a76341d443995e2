package dev.offshoot.service.web;

import dev.offshoot.service.forge.ForgeUnavailableException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;

/** The replies to requests that failed in a way that we can explain. */
@ControllerAdvice
class Failures {
    private static final Logger LOG = LoggerFactory.getLogger(Failures.class);

    private final Site site;

    Failures(Site site) {
        this.site = site;
    }

    @ExceptionHandler(ForgeUnavailableException.class)
    ResponseEntity<String> unavailable(ForgeUnavailableException outage) {
        LOG.warn("A page could not be shown: {}", outage.getMessage());
        return site.fail(
                HttpStatus.SERVICE_UNAVAILABLE,
                "The forge is not answering",
                "It is down, or has asked for a pause. "
                        + (site.isApi()
                                ? "Try again in a few minutes."
                                : "Reload this page in a few minutes; a form that you sent is then sent again."));
    }

    @ExceptionHandler(Refusal.class)
    ResponseEntity<String> refused(Refusal refusal) {
        return site.fail(refusal.status(), refusal.status().getReasonPhrase(), String.valueOf(refusal.getMessage()));
    }
}
