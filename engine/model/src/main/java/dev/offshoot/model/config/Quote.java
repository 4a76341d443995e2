package dev.offshoot.model.config;

/** Puts what someone typed into a message of one line. */
final class Quote {
    static final int LONGEST = 60;

    private Quote() {}

    static String of(String typed) {
        String text = typed.strip();
        return '"'
                + (text.length() > LONGEST ? text.substring(0, LONGEST) + "..." : text)
                        .replaceAll("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}]", " ")
                + '"';
    }
}
