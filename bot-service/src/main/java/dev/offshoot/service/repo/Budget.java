package dev.offshoot.service.repo;

/** What one run may spend and add. */
public record Budget(int seconds, int maxTests) {

    public static final Budget DEFAULT = new Budget(60, 5);
    public static final Budget LEAST = new Budget(10, 1);
    public static final Budget MOST = new Budget(3600, 100);
}
