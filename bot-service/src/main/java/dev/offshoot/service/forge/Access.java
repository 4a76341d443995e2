package dev.offshoot.service.forge;

/** What someone may do with a repository, least first. */
public enum Access {
    NONE,
    READ,
    WRITE,
    ADMIN;

    public boolean allows(Access needed) {
        return compareTo(needed) >= 0;
    }
}
