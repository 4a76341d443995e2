package dev.offshoot.service.account;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.time.Instant;

/** A token for the JSON API. Only its hash is stored. */
@Entity
public class ApiToken {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    private String forge = "";
    private String login = "";
    private String name = "";

    @SuppressWarnings("UnusedVariable") // Queries read it.
    private String hash = "";

    private boolean writes;
    private Instant expiresAt = Instant.EPOCH;

    protected ApiToken() {}

    ApiToken(ForgeUser owner, String name, String hash, boolean writes, Instant expiresAt) {
        forge = owner.forge();
        login = owner.login();
        this.name = name;
        this.hash = hash;
        this.writes = writes;
        this.expiresAt = expiresAt;
    }

    public long id() {
        return id;
    }

    public String name() {
        return name;
    }

    public boolean writes() {
        return writes;
    }

    public Instant expiresAt() {
        return expiresAt;
    }

    /** The operator's forge is empty. */
    ForgeUser owner() {
        return new ForgeUser(forge, login);
    }
}
