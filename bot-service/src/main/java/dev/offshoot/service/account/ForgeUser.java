package dev.offshoot.service.account;

import java.io.Serializable;
import java.security.Principal;

/** Someone who logged in through a forge. The same login on another forge is someone else. */
record ForgeUser(String forge, String login) implements Principal, Serializable {

    @Override
    public String getName() {
        return login;
    }
}
