package dev.offshoot.core.patch;

import dev.offshoot.core.oracle.WebLook;
import dev.offshoot.core.source.Imports;
import java.util.List;

/** {@code andExpect}, whatever library the rest of the class asserts with. */
record MockMvcStyle(Wording wording, WebLook look) implements AssertionStyle {
    private static final List<String> COMMON_STATUSES = List.of("200", "400", "404", "302", "201");

    @Override
    public String returns(Claim claim) {
        wording.printer().need(Imports.STATIC + WebLook.MATCHERS + "." + look.matchers());
        String value = wording.value(claim.value());
        if (look == WebLook.STATUS) {
            // A neighbouring number is no status at all.
            wording.expected()
                    .reviseDecoys(offered ->
                            COMMON_STATUSES.stream().filter(status -> !status.equals(String.valueOf(claim.scalar()))));
        }
        return look.request(claim.whole().code()) + ".andExpect(" + look.matchers() + "()." + look.matcher() + "("
                + value + "))";
    }
}
