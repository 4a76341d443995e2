package dev.offshoot.service.web;

import dev.offshoot.service.forge.ForgeUnavailableException;
import dev.offshoot.ui.ErrorPage;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;

/** The page for any request that needed a forge while it was unavailable. */
@ControllerAdvice
class Outages {

    private static final Logger LOG = LoggerFactory.getLogger(Outages.class);

    private final Site site;

    Outages(Site site) {
        this.site = site;
    }

    @ExceptionHandler(ForgeUnavailableException.class)
    ResponseEntity<String> unavailable(ForgeUnavailableException outage) {
        LOG.warn("A page could not be shown: {}", outage.getMessage());
        return site.show(
                HttpStatus.SERVICE_UNAVAILABLE,
                new ErrorPage(
                        "The forge is not answering",
                        "It is down, or has asked for a pause. Reload this page in a few minutes; "
                                + "a form that you sent is then sent again."));
    }
}
