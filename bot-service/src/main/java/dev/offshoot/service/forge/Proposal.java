package dev.offshoot.service.forge;

/** The content of a pull request from {@code branch} into {@code target}. */
public record Proposal(String branch, String target, String title, String body) {

    /** The bot's own branches start with this. A push to one starts no run. */
    public static final String BRANCH_PREFIX = "offshoot/";

    public Proposal endingIn(String paragraph) {
        return new Proposal(branch, target, title, body + "\n\n" + paragraph);
    }
}
